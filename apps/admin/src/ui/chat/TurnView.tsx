import { Button, Group, Loader, Stack, Text, VisuallyHidden } from "@mantine/core";
import { CircleAlert, CircleStop, RotateCw } from "lucide-react";
import { memo, type ReactNode, useEffect } from "react";
import { useTexts } from "../../lib/texts.ts";
import { RehearsalBadge } from "../RehearsalBadge.tsx";
import { CopyIcon } from "./CopyIcon.tsx";
import { Notice } from "./Notice.tsx";
import { type Progress, StepView } from "./StepView.tsx";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import { answerText, type Failure, isWaiting, type Step, type Turn } from "./turns.ts";
import { useLiveTurn } from "./use-live-turn.ts";

interface TurnViewProps {
  stored: Turn;
  agentName: string;
  onEnded: (turn: Turn) => void;
  onWaiting: (waiting: boolean) => void;
  onSendAgain: (() => void) | undefined;
}

export const TurnView = memo(function TurnView(props: TurnViewProps): ReactNode {
  const t = useTexts(conversationTexts);
  const { turn, reconnecting, showAnswer } = useLiveTurn(props.stored, props.onEnded);
  const { steps, going, failure } = turn;
  const answer = going ? "" : answerText(turn);
  const waiting = isWaiting(turn);
  const working = going && !waiting;

  const { onWaiting } = props;
  useEffect(() => {
    if (!waiting) return undefined;
    onWaiting(true);
    return () => onWaiting(false);
  }, [waiting, onWaiting]);

  function progressOf(step: Step): Progress {
    if (!going || (step.kind !== "call" && step !== steps.at(-1))) return "over";
    return waiting ? "waiting" : "active";
  }

  return (
    <Stack component="article" aria-busy={working} gap="xs">
      <div className={classes.question}>
        <VisuallyHidden>{t.you}: </VisuallyHidden>
        {turn.question}
      </div>
      <Group gap={8}>
        <Text size="sm" fw={600}>
          {props.agentName}
        </Text>
        {turn.rehearsal ? (
          <RehearsalBadge />
        ) : (
          <Text size="xs" c="dimmed">
            {turn.model}
          </Text>
        )}
      </Group>
      {steps.map((step, index) => (
        <StepView
          key={index}
          step={step}
          progress={progressOf(step)}
          onAnswered={showAnswer}
          cutOff={failure !== null && step === steps.at(-1)}
        />
      ))}
      {!going && !failure && !answer && (
        <Text size="sm" c="dimmed">
          {t.emptyAnswer}
        </Text>
      )}
      {(working || reconnecting || answer) && (
        <Group gap="xs" h={26}>
          {working && (
            <Loader role="img" aria-label={t.working} type="dots" size={20} color="gray" />
          )}
          {answer && <CopyIcon label={t.copyAnswer} value={answer} />}
          {reconnecting && (
            <Text role="status" size="xs" c="dimmed">
              {t.reconnecting}
            </Text>
          )}
        </Group>
      )}
      {failure && <FailureNotice failure={failure} onSendAgain={props.onSendAgain} />}
    </Stack>
  );
});

function FailureNotice({
  failure,
  onSendAgain,
}: { failure: Failure } & Pick<TurnViewProps, "onSendAgain">): ReactNode {
  const t = useTexts(conversationTexts);
  const stopped = failure.code === "CANCELLED";
  const explained = { CANCELLED: t.stopped, INTERRUPTED: t.interrupted, EXPIRED: t.expired }[
    failure.code
  ];
  return (
    <Notice
      icon={stopped ? <CircleStop /> : <CircleAlert color="var(--mantine-color-error)" />}
      text={explained ?? `${t.failed} ${failure.message}`}
    >
      {onSendAgain && (
        <Button
          variant="default"
          size="xs"
          leftSection={<RotateCw size={13} />}
          onClick={onSendAgain}
        >
          {t.sendAgain}
        </Button>
      )}
    </Notice>
  );
}
