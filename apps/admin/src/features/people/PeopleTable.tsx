import { Paper, Table, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { personTexts } from "../../ui/person-texts.ts";
import { PersonLabel } from "../../ui/PersonLabel.tsx";
import { RelativeTime } from "../../ui/RelativeTime.tsx";
import type { PersonFragment } from "./generated/graphql.ts";
import { PersonActions } from "./PersonActions.tsx";
import { peopleTexts } from "./texts.ts";

interface PeopleTableProps {
  people: PersonFragment[];
  manages: boolean;
}

export function PeopleTable({ people, manages }: PeopleTableProps): ReactNode {
  const t = useTexts(peopleTexts);
  const words = useTexts(personTexts);
  return (
    <Paper withBorder>
      <Table layout="fixed" horizontalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t.name}</Table.Th>
            {manages && <Table.Th w="26%">{t.roles}</Table.Th>}
            <Table.Th w="20%" visibleFrom="md">
              {t.added}
            </Table.Th>
            {manages && (
              <Table.Th w={52}>
                <VisuallyHidden>{t.actions}</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {people.map((person) => (
            <Table.Tr key={person.id}>
              <Table.Td>
                <PersonLabel person={person} />
              </Table.Td>
              {manages && <Table.Td>{words.roleList(person.roles ?? [])}</Table.Td>}
              <Table.Td c="dimmed" visibleFrom="md">
                <RelativeTime value={person.createdAt} />
              </Table.Td>
              {manages && (
                <Table.Td>
                  {person.roles?.every(({ grantable }) => grantable) && (
                    <PersonActions person={person} />
                  )}
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
