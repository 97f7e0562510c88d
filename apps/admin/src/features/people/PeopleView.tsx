import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { PagedList } from "../../ui/PagedList.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { AddPerson } from "./AddPerson.tsx";
import { PeopleDocument } from "./generated/graphql.ts";
import { PeoplePage } from "./PeoplePage.tsx";
import { PeopleTable } from "./PeopleTable.tsx";
import { peopleTexts } from "./texts.ts";

export function PeopleView(): ReactNode {
  const t = useTexts(peopleTexts);
  const manages = useViewer().has("user:manage");
  return (
    <PeoplePage title={t.title} description={t.description} actions={manages && <AddPerson />}>
      <PagedList
        query={PeopleDocument}
        select={(data) => data.users}
        searchLabel={t.search}
        empty={<EmptyState icon={Users} title={t.nobody} />}
      >
        {(people) => <PeopleTable people={people} manages={manages} />}
      </PagedList>
    </PeoplePage>
  );
}
