import { Alert, Badge, Box, Button, Group, Stack, Text, Title } from "@mantine/core";
import { CircleAlert, RotateCcw } from "lucide-react";
import { type ReactNode, useTransition } from "react";
import type { CombinedError } from "urql";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Fold } from "../Fold.tsx";
import { ErrorAlert } from "../problems.tsx";
import { RelativeTime } from "../RelativeTime.tsx";
import { useFieldName } from "../shareable/field-names.ts";
import { shareableTexts } from "../shareable/texts.ts";
import { FieldChange } from "./FieldChange.tsx";
import type { RevisionFragment } from "./generated/graphql.ts";
import classes from "./history.module.css";
import { texts } from "./texts.ts";

interface RevisionEntryProps {
  revision: RevisionFragment;
  isCurrent: boolean;
  onRestore: (() => Promise<void>) | undefined;
  refusal: CombinedError | undefined;
}

export function RevisionEntry({
  revision,
  isCurrent,
  onRestore,
  refusal,
}: RevisionEntryProps): ReactNode {
  const t = useTexts(texts);
  const { builtIn } = useTexts(shareableTexts);
  const [busy, startWork] = useTransition();
  const { number, author, createdAt } = revision;
  const changes = revision.changes.map((change) => <FieldChange key={change.field} {...change} />);

  return (
    <Stack
      component="article"
      aria-label={t.revision(number)}
      gap="sm"
      className={classes.entry}
      mod={{ current: isCurrent }}
    >
      <Group gap="xs" wrap="nowrap" align="flex-start">
        <Box flex={1} miw={0}>
          <Title order={3}>{t.revision(number)}</Title>
          <Text size="xs" c="dimmed">
            {author?.name ?? builtIn} · <RelativeTime value={createdAt} />
          </Text>
        </Box>
        {isCurrent && <Badge color="iris">{t.current}</Badge>}
        {!isCurrent && onRestore && (
          <Button
            variant="default"
            size="xs"
            aria-label={t.restoreOne(number)}
            leftSection={<RotateCcw size={13} />}
            loading={busy}
            onClick={() => startWork(onRestore)}
          >
            {t.restore}
          </Button>
        )}
      </Group>
      {refusal && <Refusal error={refusal} />}
      {number === 1 ? <Fold label={t.firstVersion}>{changes}</Fold> : changes}
      {changes.length === 0 && (
        <Text size="sm" c="dimmed">
          {t.nothingVisible}
        </Text>
      )}
    </Stack>
  );
}

function Refusal({ error }: { error: CombinedError }): ReactNode {
  const t = useTexts(texts);
  const fieldName = useFieldName();
  const { code, field, conflicts } = errorDetails(error);
  const forbidden = code === "FORBIDDEN" && field && t.forbidden(fieldName(field));
  const message = conflicts ? t.conflict : forbidden;
  if (!message) return <ErrorAlert error={error} />;
  return (
    <Alert color="red" icon={<CircleAlert />}>
      {message}
    </Alert>
  );
}
