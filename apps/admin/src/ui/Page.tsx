import { Box, Group, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import classes from "./Page.module.css";

export function usePageTitle(title: string): void {
  useDocumentTitle(`${title} · Cadre`);
}

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** A link to the list that this page belongs to. */
  back?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page(props: PageProps): ReactNode {
  const { title, description, actions, back, narrow, children } = props;
  usePageTitle(title);
  return (
    <div className={classes.page} data-narrow={narrow || undefined}>
      {back}
      <Group justify="space-between" align="flex-start" gap="sm" mb="lg">
        <Box flex="1 1 200px" miw={0}>
          <Title order={1}>{title}</Title>
          {description && (
            <Text c="dimmed" size="sm" mt={4}>
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title}>
      <Group justify="space-between" align="flex-end" gap="sm" mb="sm">
        <Box flex="1 1 160px" miw={0}>
          <Title order={2}>{title}</Title>
          {description && (
            <Text c="dimmed" size="sm" mt={2}>
              {description}
            </Text>
          )}
        </Box>
        {actions}
      </Group>
      {children}
    </section>
  );
}
