import { Alert, Button, Group, Stack, Text } from "@mantine/core";
import { GitCompareArrows, Lock } from "lucide-react";
import { type ReactNode, use } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { FieldWords } from "./ConflictDialog.tsx";
import classes from "./editor.module.css";
import { OpenThing } from "./open-thing.ts";
import { editorTexts } from "./texts.ts";
import type { Editor } from "./use-editor.tsx";

type NoticeProps<Values> = FieldWords<Values> & { editor: Editor<Values> };

/** Tells of a conflict as soon as there is one, without taking the focus from whoever is typing. */
export function ConflictNotice<Values>({
  editor,
  labels,
}: Omit<NoticeProps<Values>, "describe">): ReactNode {
  const t = useTexts(editorTexts);
  const { savedBy } = use(OpenThing);
  if (editor.contested.length === 0) return null;
  return (
    <Alert color="yellow" py={6} mb="sm">
      <Group gap="xs" wrap="nowrap">
        <GitCompareArrows style={{ flex: "none" }} />
        <Text size="sm" flex={1}>
          {t.alsoChanged(editor.contested.map((field) => labels[field]))}{" "}
          {savedBy && t.lastSavedBy(savedBy)}
        </Text>
        <Button variant="default" size="xs" flex="none" onClick={editor.compare}>
          {t.compare}
        </Button>
      </Group>
    </Alert>
  );
}

/** What was typed into fields that can no longer be written, ready to be copied. */
export function StrandedChanges<Values>({
  editor: { stranded },
  labels,
  describe,
}: NoticeProps<Values>): ReactNode {
  const t = useTexts(editorTexts);
  if (!stranded) return null;
  return (
    <Alert color="yellow" icon={<Lock />} title={t.stranded} flex="none">
      <Stack gap="xs">
        {stranded.fields.map((field) => (
          <div key={field}>
            <Text size="xs" fw={600}>
              {labels[field]}
            </Text>
            <pre tabIndex={0} className={classes.output}>
              {describe(stranded.values, field) || t.empty}
            </pre>
          </div>
        ))}
        <Group gap="xs">
          <Button variant="default" size="xs" onClick={stranded.discard}>
            {t.discardStranded}
          </Button>
          <Text size="xs">{t.strandedHint}</Text>
        </Group>
      </Stack>
    </Alert>
  );
}
