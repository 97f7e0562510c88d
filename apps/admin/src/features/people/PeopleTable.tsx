import { Avatar, Badge, Group, Paper, Table, Text, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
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
                <Identity person={person} />
              </Table.Td>
              {manages && (
                <Table.Td>{person.roles?.map((role) => t.role(role).name).join(", ")}</Table.Td>
              )}
              <Table.Td c="dimmed" visibleFrom="md">
                <RelativeTime value={person.createdAt} />
              </Table.Td>
              {manages && (
                <Table.Td>
                  <PersonActions person={person} />
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

function Identity({ person }: { person: PersonFragment }): ReactNode {
  const t = useTexts(peopleTexts);
  const viewer = useViewer();
  return (
    <Group gap="sm" wrap="nowrap">
      <Avatar aria-hidden size={28} name={person.name} color="gray" visibleFrom="xs" />
      <div>
        <Group gap="0 6px">
          <Text size="sm" fw={500} c={person.active ? undefined : "dimmed"}>
            {person.name}
          </Text>
          {person.id === viewer.id && <Badge>{t.you}</Badge>}
          {!person.active && <Badge color="yellow">{t.inactive}</Badge>}
        </Group>
        <Text size="xs" c="dimmed">
          {person.email ?? `@${person.handle}`}
        </Text>
      </div>
    </Group>
  );
}
