import { Check, ThumbsDown, ThumbsUp } from "lucide-react";
import { lazy, type ReactNode, Suspense, useRef, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { QuietButton } from "../inspector/QuietButton.tsx";
import { notify } from "../notify.tsx";
import { notifyError } from "../problems.tsx";
import type { FeedbackFragment, Rating } from "./generated/graphql.ts";
import { ratingTexts } from "./rating-texts.ts";
import { useFeedback } from "./use-feedback.ts";

const FeedbackDialog = lazy(async () => ({
  default: (await import("./FeedbackDialog.tsx")).FeedbackDialog,
}));
const RemoveDialog = lazy(async () => ({
  default: (await import("./RemoveDialog.tsx")).RemoveDialog,
}));

interface RateAnswerProps {
  runId: string;
  /** As it was loaded. Changes made here need not come back through it. */
  feedback: FeedbackFragment | null;
}

/** Buttons for the row under a finished answer. */
export function RateAnswer({ runId, feedback: loaded }: RateAnswerProps): ReactNode {
  const t = useTexts(ratingTexts);
  const own = useFeedback(runId, loaded);
  const { feedback } = own;
  const [dialog, setDialog] = useState<{ kind: "comment" | "remove"; opener: HTMLElement }>();
  const commentButton = useRef<HTMLButtonElement>(null);

  async function press(rating: Rating, opener: HTMLElement): Promise<void> {
    const removes = rating === feedback?.rating;
    if (removes && (feedback.comment || feedback.sentAt))
      return setDialog({ kind: "remove", opener });
    notifyError((await own.rate(removes ? null : rating)).error);
  }

  async function withdraw(): Promise<void> {
    commentButton.current!.focus();
    const { error } = await own.withdraw();
    if (error) notifyError(error);
    else notify(t.withdrawn);
  }

  function close(): void {
    setDialog(undefined);
    dialog?.opener.focus();
  }

  const thumb = (rating: Rating, icon: ReactNode): ReactNode => (
    <QuietButton
      aria-label={t.ratings[rating]}
      aria-pressed={rating === feedback?.rating}
      onClick={(event) => press(rating, event.currentTarget)}
    >
      {icon}
    </QuietButton>
  );
  const unsentLabel = feedback?.comment ? t.editComment : t.addComment;

  return (
    <>
      {thumb("UP", <ThumbsUp size={14} />)}
      {thumb("DOWN", <ThumbsDown size={14} />)}
      {feedback && (
        <QuietButton
          ref={commentButton}
          onClick={(event) => setDialog({ kind: "comment", opener: event.currentTarget })}
        >
          {feedback.sentAt && <Check size={14} color="var(--mantine-color-green-text)" />}
          {feedback.sentAt ? t.sent : unsentLabel}
        </QuietButton>
      )}
      {feedback?.sentAt && <QuietButton onClick={withdraw}>{t.withdraw}</QuietButton>}
      {dialog && feedback && (
        <Suspense>
          {dialog.kind === "comment" ? (
            <FeedbackDialog {...own} runId={runId} feedback={feedback} onClose={close} />
          ) : (
            <RemoveDialog feedback={feedback} onRemove={() => own.rate(null)} onClose={close} />
          )}
        </Suspense>
      )}
    </>
  );
}
