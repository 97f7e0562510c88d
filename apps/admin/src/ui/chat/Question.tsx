import { VisuallyHidden } from "@mantine/core";
import { Pencil } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { QuietButton } from "../inspector/QuietButton.tsx";
import { SentFiles } from "./Attachments.tsx";
import { newIdempotencyKey } from "./idempotency-key.ts";
import { MessageEditor } from "./MessageEditor.tsx";
import { Siblings } from "./Siblings.tsx";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import type { Turn } from "./turns.ts";
import type { Edit, SetEdit } from "./use-edits.ts";

interface QuestionProps {
  turn: Turn;
  edit: Edit | undefined;
  /** Undefined where there are no branches. */
  onEdit: SetEdit | undefined;
}

/** The person's message, or its editor. */
export function Question({ turn, edit, onEdit }: QuestionProps): ReactNode {
  const t = useTexts(conversationTexts);
  const { runId, question, attachments } = turn;
  const editButton = useRef<HTMLButtonElement>(null);
  const [openedHere, setOpenedHere] = useState(false);
  const editing = Boolean(edit);
  useEffect(() => {
    if (openedHere && !editing && document.activeElement === document.body)
      editButton.current?.focus();
  }, [openedHere, editing]);

  if (edit && onEdit) {
    return <MessageEditor turn={turn} edit={edit} onEdit={onEdit} takesFocus={openedHere} />;
  }

  function startEditing(): void {
    setOpenedHere(true);
    onEdit!(runId, { text: question, attachments, key: newIdempotencyKey() });
  }

  return (
    <div className={classes.asked}>
      <VisuallyHidden>{t.you}: </VisuallyHidden>
      {attachments.length > 0 && <SentFiles files={attachments} />}
      {question.trim() && <div className={classes.question}>{question}</div>}
      {onEdit && (
        <div className={classes.actions}>
          <QuietButton ref={editButton} data-on-hover aria-label={t.edit} onClick={startEditing}>
            <Pencil size={14} />
          </QuietButton>
          {turn.siblingIds.length > 1 && <Siblings turn={turn} />}
        </div>
      )}
    </div>
  );
}
