import { Button, Group, Text, Textarea } from "@mantine/core";
import { type KeyboardEvent, type ReactNode, use, useState } from "react";
import type { CombinedError } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../notify.tsx";
import { ErrorAlert } from "../problems.tsx";
import { commonTexts } from "../texts.ts";
import { DraftedFiles } from "./Attachments.tsx";
import classes from "./Composer.module.css";
import { newIdempotencyKey } from "./idempotency-key.ts";
import { isComposing } from "./keys.ts";
import { conversationTexts } from "./texts.ts";
import type { Turn } from "./turns.ts";
import { BranchingContext } from "./use-branching.ts";
import type { Edit, SetEdit } from "./use-edits.ts";

interface MessageEditorProps {
  turn: Turn;
  edit: Edit;
  onEdit: SetEdit;
  /** Not one that comes back as a draft, which must leave the reader where they are. */
  takesFocus: boolean;
}

export function MessageEditor({ turn, edit, onEdit, takesFocus }: MessageEditorProps): ReactNode {
  const t = useTexts(conversationTexts);
  const common = useTexts(commonTexts);
  const branching = use(BranchingContext)!;
  const [error, setError] = useState<CombinedError>();
  const [sending, setSending] = useState(false);
  const { text, attachments } = edit;
  const sendable = branching.canSend && (text.trim() !== "" || attachments.length > 0);

  function change(changed: Partial<Edit>): void {
    if (sending) return;
    setError(undefined);
    onEdit(turn.runId, { ...edit, ...changed, key: newIdempotencyKey() });
  }

  async function send(): Promise<void> {
    if (!sendable) return;
    setSending(true);
    const outcome = await branching.edit(turn.runId, edit);
    setSending(false);
    setError(outcome.error);
    if (!outcome.error) onEdit(turn.runId, undefined);
  }

  function cancel(): void {
    onEdit(turn.runId, undefined);
    if (text === turn.question) return;
    notify(t.editDiscarded, { label: common.undo, run: () => onEdit(turn.runId, edit) });
  }

  function pressKey(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Escape") cancel();
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      void send();
    }
  }

  return (
    <>
      <div role="group" aria-label={t.edit} className={classes.box}>
        <DraftedFiles
          files={attachments}
          onRemove={(file) => change({ attachments: attachments.filter((it) => it !== file) })}
        />
        <Textarea
          variant="unstyled"
          size="md"
          autosize
          maxRows={14}
          autoFocus={takesFocus}
          classNames={{ input: classes.input }}
          aria-label={t.editedText}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.setSelectionRange(text.length, text.length)}
          onChange={(event) => change({ text: event.currentTarget.value })}
          onKeyDown={pressKey}
        />
        <Group gap="xs" p={8} pt={0} pl={12} justify="flex-end">
          <Text size="xs" c="dimmed" flex="1 1 160px">
            {t.editHint}
          </Text>
          <Button variant="default" size="xs" onClick={cancel}>
            {common.cancel}
          </Button>
          <Button size="xs" disabled={!sendable} loading={sending} onClick={send}>
            {t.sendEdit}
          </Button>
        </Group>
      </div>
      <ErrorAlert error={error} />
    </>
  );
}
