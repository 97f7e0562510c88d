import { Avatar, Badge, Box, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { useViewer } from "../lib/viewer.ts";
import type { PersonNameFragment } from "./generated/graphql.ts";
import { personTexts } from "./person-texts.ts";

export function PersonLabel({ person }: { person: PersonNameFragment }): ReactNode {
  const t = useTexts(personTexts);
  const viewer = useViewer();
  return (
    <Group gap="sm" wrap="nowrap" flex={1}>
      <Avatar aria-hidden size={28} name={person.name} color="gray" visibleFrom="xs" />
      <Box miw={0}>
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
      </Box>
    </Group>
  );
}
