import type { ReactNode } from "react";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../ConfirmDialog.tsx";
import type { FeedbackFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

interface RemoveDialogProps {
  feedback: FeedbackFragment;
  onRemove: () => Promise<Outcome>;
  onClose: () => void;
}

export function RemoveDialog({ feedback, onRemove, onClose }: RemoveDialogProps): ReactNode {
  const t = useTexts(texts);
  return (
    <ConfirmDialog
      opened
      onClose={onClose}
      title={t.removeTitle}
      confirmLabel={t.remove}
      onConfirm={onRemove}
    >
      {feedback.comment && t.removesComment} {feedback.sentAt && t.removesSent}
    </ConfirmDialog>
  );
}
