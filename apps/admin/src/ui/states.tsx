import { Button, Center, Loader, Stack, Text, ThemeIcon, VisuallyHidden } from "@mantine/core";
import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { CombinedError, UseQueryResponse } from "urql";
import { useTexts } from "../lib/texts.ts";
import { usePageTitle } from "./Page.tsx";
import { ErrorMessage } from "./problems.tsx";
import classes from "./states.module.css";
import { commonTexts } from "./texts.ts";

export function LoadingState(): ReactNode {
  const t = useTexts(commonTexts);
  return (
    <Center role="status" aria-label={t.loading} py={64} className={classes.loading}>
      <Loader size="sm" color="gray" />
    </Center>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, action }: EmptyStateProps): ReactNode {
  return (
    <Stack align="center" gap={4} py={56} px="md" ta="center">
      <ThemeIcon variant="default" size={40} mb="xs" c="dimmed">
        <Icon size={18} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {description && (
        <Text size="sm" c="dimmed" maw={400} textWrap="balance">
          {description}
        </Text>
      )}
      {action && <Center mt="sm">{action}</Center>}
    </Stack>
  );
}

/** An empty state that is the whole page. */
export function DeadEnd(props: EmptyStateProps): ReactNode {
  usePageTitle(props.title);
  return (
    <Center mih="70%">
      <VisuallyHidden component="h1">{props.title}</VisuallyHidden>
      <EmptyState {...props} />
    </Center>
  );
}

interface ErrorStateProps {
  error: CombinedError;
  onRetry: () => void;
}

export function ErrorState({ error, onRetry }: ErrorStateProps): ReactNode {
  const t = useTexts(commonTexts);
  return (
    <div role="alert">
      <EmptyState
        icon={CircleAlert}
        title={t.loadFailed}
        description={<ErrorMessage error={error} />}
        action={
          <Button variant="default" onClick={onRetry}>
            {t.retry}
          </Button>
        }
      />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResponse<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else that it is loading or why it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const [{ data, error, fetching }, refetch] = query;
  if (data) return children(data);
  if (error && !fetching) return <ErrorState error={error} onRetry={() => refetch()} />;
  return <LoadingState />;
}
