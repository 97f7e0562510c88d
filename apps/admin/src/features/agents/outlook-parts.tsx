import { Badge, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { Item } from "./selection.ts";
import { texts } from "./texts.ts";

export const mostNames = 24;

export function Affected({ why, items }: { why: string; items: Item[] }): ReactNode {
  return (
    <div>
      <Text size="xs" mb={4} c="var(--mantine-color-yellow-light-color)">
        {why}
      </Text>
      <Names items={items} />
    </div>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack role="group" aria-label={title} gap={6}>
      <Title order={2} fz="xs" fw={500} c="dimmed">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

export function Names({ items }: { items: Item[] }): ReactNode {
  const t = useTexts(texts);
  if (items.length === 0) return <Text size="xs">{t.nothing}</Text>;
  return (
    <Group gap={4}>
      {items.slice(0, mostNames).map(({ id, name, description, source }) => (
        <Badge key={id} variant="default" fz="xs" h={22} maw="100%" title={description}>
          {source ? `${source} / ${name}` : name}
        </Badge>
      ))}
      {items.length > mostNames && (
        <Text size="xs" c="dimmed">
          {t.andMore(items.length - mostNames)}
        </Text>
      )}
    </Group>
  );
}
