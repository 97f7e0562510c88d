import { Group, Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface NoticeProps {
  icon?: ReactNode;
  text: string;
  /** What to do about it. */
  children?: ReactNode;
}

export function Notice({ icon, text, children }: NoticeProps): ReactNode {
  return (
    <Paper role="status" withBorder radius="md" px="sm" py={6} bg="var(--cadre-subtle)">
      <Group gap="xs" mih={28}>
        {icon}
        <Text size="sm" flex="1 1 200px">
          {text}
        </Text>
        {children}
      </Group>
    </Paper>
  );
}
