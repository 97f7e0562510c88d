import { Group, Loader, Stack, Text, VisuallyHidden } from "@mantine/core";
import { memo, type ReactNode, useEffect } from "react";
import { useTexts } from "../../lib/texts.ts";
import { RateAnswer } from "../feedback/RateAnswer.tsx";
import { InspectButton } from "../inspector/InspectButton.tsx";
import { RehearsalBadge } from "../RehearsalBadge.tsx";
import { CopyIcon } from "./CopyIcon.tsx";
import { EndingNotice } from "./EndingNotice.tsx";
import { Steps } from "./Steps.tsx";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import { answerText, isWaiting, type Turn } from "./turns.ts";
import { useLiveTurn } from "./use-live-turn.ts";
import { SubagentsContext } from "./use-subagents.ts";

interface TurnViewProps {
  stored: Turn;
  agentName: string;
  rates: boolean;
  onEnded: (turn: Turn) => void;
  onWaiting: (waiting: boolean) => void;
  onSendAgain: (() => void) | undefined;
}

export const TurnView = memo(function TurnView(props: TurnViewProps): ReactNode {
  const t = useTexts(conversationTexts);
  const { turn, subagents, reconnecting, showAnswer } = useLiveTurn(props.stored, props.onEnded);
  const { going, failure } = turn;
  const answer = going ? "" : answerText(turn);
  const waiting = isWaiting(turn);
  const working = going && !waiting;

  const { onWaiting } = props;
  useEffect(() => {
    if (!waiting) return undefined;
    onWaiting(true);
    return () => onWaiting(false);
  }, [waiting, onWaiting]);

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
      <SubagentsContext value={subagents}>
        <Steps work={turn} onAnswered={showAnswer} />
      </SubagentsContext>
      {!going && !failure && !answer && (
        <Text size="sm" c="dimmed">
          {t.emptyAnswer}
        </Text>
      )}
      {(!waiting || reconnecting) && (
        <Group gap={2} mih={26}>
          {working && (
            <Loader role="img" aria-label={t.working} type="dots" size={20} color="gray" />
          )}
          {answer && <CopyIcon label={t.copyAnswer} value={answer} />}
          {!going && <InspectButton runId={turn.runId} />}
          {!going && props.rates && (
            <RateAnswer runId={turn.runId} feedback={turn.feedback ?? null} />
          )}
          {reconnecting && (
            <Text role="status" size="xs" c="dimmed">
              {t.reconnecting}
            </Text>
          )}
        </Group>
      )}
      <EndingNotice turn={turn} onSendAgain={props.onSendAgain} />
    </Stack>
  );
});
