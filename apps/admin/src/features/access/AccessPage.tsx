import { Center, Paper, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Logo } from "../../ui/Logo.tsx";
import { usePageTitle } from "../../ui/Page.tsx";

interface AccessPageProps {
  title: string;
  description?: string;
  children?: ReactNode;
}

export function AccessPage({ title, description, children }: AccessPageProps): ReactNode {
  usePageTitle(title);
  return (
    <Center component="main" mih="100dvh" p="md" pb="12dvh" bg="var(--cadre-subtle)">
      <Stack align="center" gap="lg" w="100%" maw={380}>
        <Logo />
        <Paper withBorder p={28} w="100%">
          <Stack>
            <div>
              <Title order={1}>{title}</Title>
              {description && (
                <Text size="sm" c="dimmed">
                  {description}
                </Text>
              )}
            </div>
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Center>
  );
}
