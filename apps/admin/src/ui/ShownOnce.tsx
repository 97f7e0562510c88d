import { Paper, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface ShownOnceProps {
  title: string;
  hint: string;
  children: ReactNode;
}

/** A new secret is part of the page, because a stray Escape would close a dialog and lose it. */
export function ShownOnce({ title, hint, children }: ShownOnceProps): ReactNode {
  return (
    <Paper withBorder p="md" mb="sm" bg="var(--cadre-subtle)">
      <Stack gap="sm">
        <div role="status">
          <Text size="sm" fw={600}>
            {title}
          </Text>
          <Text size="sm" c="dimmed">
            {hint}
          </Text>
        </div>
        {children}
      </Stack>
    </Paper>
  );
}
