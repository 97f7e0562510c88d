import { Button, Group, Modal, Stack, Text, Textarea } from "@mantine/core";
import { type ReactNode, useState, useTransition } from "react";
import { type CombinedError, useQuery } from "urql";
import { useDraft } from "../../lib/drafts.ts";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import form from "../Form.module.css";
import { ExchangeView } from "../inspector/ExchangeView.tsx";
import { OwnExchangeDocument } from "../inspector/generated/graphql.ts";
import { notify } from "../notify.tsx";
import { ErrorAlert } from "../problems.tsx";
import { Loaded } from "../states.tsx";
import { commonTexts } from "../texts.ts";
import type { FeedbackFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";
import type { OwnFeedback } from "./use-feedback.ts";
import { Verdict } from "./Verdict.tsx";

interface FeedbackDialogProps extends OwnFeedback {
  runId: string;
  feedback: FeedbackFragment;
  onClose: () => void;
}

/** First the comment; then, before sending, all that the managers would get. */
export function FeedbackDialog(props: FeedbackDialogProps): ReactNode {
  const { runId, feedback, onClose } = props;
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const viewer = useViewer();
  const [draft, setDraft, clearDraft] = useDraft<string | null>(`feedback:${runId}`, null);
  const comment = draft ?? feedback.comment;
  const [reviewing, setReviewing] = useState(false);
  const [error, setError] = useState<CombinedError>();
  const [busy, startWork] = useTransition();
  const exchange = useQuery({
    query: OwnExchangeDocument,
    variables: { runId },
    pause: !reviewing,
  });

  async function save(): Promise<Outcome> {
    const outcome = await props.rate(feedback.rating, comment);
    if (!outcome.error) clearDraft();
    return outcome;
  }

  async function submit(): Promise<void> {
    let outcome = await save();
    if (reviewing && !outcome.error) outcome = await props.send();
    if (outcome.error) return setError(outcome.error);
    if (!reviewing) notify(t.saved);
    onClose();
  }

  const writing = (
    <>
      <Textarea
        data-autofocus
        autoFocus
        aria-label={t.comment}
        placeholder={t.optional}
        autosize
        minRows={4}
        maxRows={12}
        value={comment}
        onChange={(event) => setDraft(event.currentTarget.value)}
      />
      <Text size="sm" c="dimmed">
        {feedback.sentAt ? t.sentHint : t.privateHint}
      </Text>
    </>
  );
  const review = (
    <>
      <Text size="sm">{t.reviewIntro}</Text>
      <Verdict rating={feedback.rating} comment={comment} byline={viewer.name} />
      <Loaded query={exchange}>{(data) => <ExchangeView exchange={data.exchange} />}</Loaded>
    </>
  );

  return (
    <Modal
      opened
      onClose={onClose}
      title={reviewing ? t.reviewTitle : t.title}
      size={reviewing ? "xl" : "md"}
    >
      <Stack gap="sm">
        {reviewing ? review : writing}
        <Stack className={form.foot}>
          <ErrorAlert error={error} />
          <Group justify="flex-end" gap="xs">
            {!feedback.sentAt && (
              <Button variant="default" onClick={() => setReviewing(!reviewing)}>
                {reviewing ? t.back : t.review}
              </Button>
            )}
            <Button
              loading={busy}
              disabled={reviewing && !exchange[0].data}
              onClick={() => startWork(submit)}
            >
              {reviewing ? t.send : common.save}
            </Button>
          </Group>
        </Stack>
      </Stack>
    </Modal>
  );
}
