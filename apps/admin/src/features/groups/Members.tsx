import { Button } from "@mantine/core";
import { UserPlus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import list from "../../ui/list.module.css";
import { notify } from "../../ui/notify.tsx";
import { Section } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { PersonLabel } from "../../ui/PersonLabel.tsx";
import { PersonPicker } from "../../ui/PersonPicker.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { MembersDocument, UpdateGroupDocument } from "./generated/graphql.ts";
import type { Group } from "./group.ts";
import { texts } from "./texts.ts";

interface MembersProps {
  group: Group;
  manages: boolean;
}

interface Member {
  id: string;
  name: string;
}

export function Members({ group, manages }: MembersProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const [, updateGroup] = useMutation(UpdateGroupDocument);

  async function add(person: Member): Promise<void> {
    const { error } = await updateGroup({ input: { id: group.id, add: [person.id] } });
    if (error) notifyError(error);
    else notify(t.added(person.name));
  }

  async function remove(person: Member): Promise<void> {
    const { error } = await updateGroup({ input: { id: group.id, remove: [person.id] } });
    if (error) notifyError(error);
    else notify(t.removed(person.name), { label: common.undo, run: () => add(person) });
  }

  const picker = manages && (
    <PersonPicker
      aria-label={t.addPerson}
      placeholder={t.addPerson}
      leftSection={<UserPlus />}
      flex="1 1 140px"
      maw={320}
      groupId={group.id}
      onPick={add}
    />
  );
  return (
    <Section
      title={t.people(group.memberCount)}
      description={group.grantCount !== undefined && t.reach(group.grantCount)}
    >
      <PagedList
        query={MembersDocument}
        variables={{ groupId: group.id }}
        select={(data) => data.users}
        searchLabel={t.searchMembers}
        toolbar={picker}
        empty={<EmptyState icon={Users} title={t.nobody} description={manages && t.nobodyHint} />}
      >
        {(people) => (
          <ul className={list.rows}>
            {people.map((person) => (
              <li key={person.id} className={list.row}>
                <PersonLabel person={person} />
                {manages && (
                  <Button
                    variant="subtle"
                    color="gray"
                    size="xs"
                    flex="none"
                    aria-label={t.removeNamed(person.name)}
                    onClick={() => remove(person)}
                  >
                    {t.remove}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
