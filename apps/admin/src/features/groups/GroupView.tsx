import { useParams } from "@tanstack/react-router";
import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { BackLink } from "../../ui/BackLink.tsx";
import { Page } from "../../ui/Page.tsx";
import { DeadEnd, Loaded } from "../../ui/states.tsx";
import { GroupDocument } from "./generated/graphql.ts";
import { DeleteGroup, EditGroup } from "./GroupActions.tsx";
import { Members } from "./Members.tsx";
import { texts } from "./texts.ts";

export function GroupView(): ReactNode {
  const t = useTexts(texts);
  const { id } = useParams({ from: "/shell/groups/$id" });
  const manages = useViewer().has("group:manage");
  const query = useQuery({ query: GroupDocument, variables: { id, manages } });
  const back = <BackLink to="/groups">{t.allGroups}</BackLink>;

  const gone = <DeadEnd icon={Users} title={t.gone} description={t.goneHint} action={back} />;
  if (errorDetails(query[0].error).code === "NOT_FOUND") return gone;
  return (
    <Loaded query={query}>
      {({ group }) => {
        if (!group) return gone;
        const actions = manages && (
          <>
            <EditGroup group={group} />
            <DeleteGroup group={group} />
          </>
        );
        return (
          <Page title={group.name} description={group.description} back={back} actions={actions}>
            <Members key={group.id} group={group} manages={manages} />
          </Page>
        );
      }}
    </Loaded>
  );
}
