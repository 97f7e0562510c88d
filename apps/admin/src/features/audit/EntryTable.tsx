import { Anchor, Badge, Group, Paper, Table, Text } from "@mantine/core";
import { Ban } from "lucide-react";
import type { ReactNode } from "react";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import classes from "./audit.module.css";
import { describe } from "./describe.ts";
import { entryTexts } from "./entry-texts.ts";
import type { EntryFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

interface EntryTableProps {
  entries: EntryFragment[];
  onPerson: (id: string) => void;
}

export function EntryTable({ entries, onPerson }: EntryTableProps): ReactNode {
  const t = useTexts(texts);
  const clock = new Intl.DateTimeFormat(useLanguage(), {
    dateStyle: "medium",
    timeStyle: "medium",
  });

  function row(entry: EntryFragment): ReactNode {
    const { actorId, actorName, createdAt } = entry;
    const time = <time dateTime={createdAt}>{clock.format(new Date(createdAt))}</time>;
    const person = actorId ? (
      <Anchor
        component="button"
        inherit
        c="inherit"
        ta="start"
        title={t.onlyThisPerson}
        onClick={() => onPerson(actorId)}
      >
        {actorName}
      </Anchor>
    ) : (
      (actorName ?? t.notSignedIn)
    );
    return (
      <Table.Tr key={entry.id} data-refused={entry.refusal ?? undefined}>
        <Table.Td c="dimmed" visibleFrom="md">
          {time}
        </Table.Td>
        <Table.Td visibleFrom="md">{person}</Table.Td>
        <Table.Td>
          <Happening entry={entry} />
          <Text size="xs" c="dimmed" mt={2} hiddenFrom="md">
            {person} · {time} · {t.doors[entry.door]}
          </Text>
        </Table.Td>
        <Table.Td c="dimmed" visibleFrom="md">
          {t.doors[entry.door]}
        </Table.Td>
      </Table.Tr>
    );
  }

  return (
    <Paper withBorder style={{ overflow: "hidden" }}>
      <Table layout="fixed" horizontalSpacing="sm" verticalSpacing={9} className={classes.table}>
        <Table.Thead visibleFrom="md">
          <Table.Tr>
            <Table.Th w={200}>{t.time}</Table.Th>
            <Table.Th w="16%">{t.person}</Table.Th>
            <Table.Th>{t.whatHappened}</Table.Th>
            <Table.Th w={120}>{t.door}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>{entries.map(row)}</Table.Tbody>
      </Table>
    </Paper>
  );
}

function Happening({ entry }: { entry: EntryFragment }): ReactNode {
  const t = useTexts(texts);
  const signsThemselfIn = entry.operation === "session.start" && entry.subjectId === entry.actorId;
  const { deed, notes } = describe(entry, useTexts(entryTexts));
  return (
    <>
      <Group gap="0 8px">
        <span title={entry.operation}>{deed}</span>
        {entry.subjectName && !signsThemselfIn && (
          <Text span inherit fw={600}>
            {entry.subjectName}
          </Text>
        )}
        {entry.refusal && (
          <Badge color="red" leftSection={<Ban size={11} />}>
            {t.outcomes.refused}
          </Badge>
        )}
      </Group>
      {notes && (
        <Text size="xs" c="dimmed" lineClamp={3} title={notes}>
          {notes}
        </Text>
      )}
    </>
  );
}
