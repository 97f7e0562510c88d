import { Badge, Box, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { Item } from "./selection.ts";
import { texts } from "./texts.ts";

export function ItemLabel({ item }: { item: Item }): ReactNode {
  const t = useTexts(texts);
  return (
    <Box flex={1} miw={0}>
      <Group gap={6} wrap="nowrap">
        <Text size="sm" fw={500} truncate>
          {item.name}
        </Text>
        {item.source && <Badge maw="40%">{item.source}</Badge>}
        {(item.trashed || !item.enabled) && (
          <Badge color="yellow">{item.trashed ? t.reasons.TRASHED : t.reasons.DISABLED}</Badge>
        )}
      </Group>
      <Text size="xs" c="dimmed" truncate>
        {item.description}
      </Text>
    </Box>
  );
}
