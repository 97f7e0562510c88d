import { ActionIcon, Button, Stack } from "@mantine/core";
import { ArrowDown } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import layout from "./column.module.css";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import type { Turn } from "./turns.ts";
import { TurnView } from "./TurnView.tsx";
import { useStickToBottom } from "./use-stick-to-bottom.ts";

/** A long conversation opens as quickly as a short one, because only its end is drawn. */
const TURNS_AT_A_TIME = 30;

interface TranscriptProps {
  turns: Turn[];
  agentName: string;
  /** A test of unsaved changes cannot be rated. */
  rates?: boolean;
  onTurnEnded: (turn: Turn) => void;
  onWaiting: (waiting: boolean) => void;
  onSendAgain: (() => void) | undefined;
}

export function Transcript({
  turns,
  agentName,
  rates = false,
  onTurnEnded,
  onWaiting,
  onSendAgain,
}: TranscriptProps): ReactNode {
  const t = useTexts(conversationTexts);
  const { viewport, content, atBottom, jump } = useStickToBottom();
  const [hidden, setHidden] = useState(Math.max(0, turns.length - TURNS_AT_A_TIME));
  const last = turns.at(-1);
  useLayoutEffect(jump, [jump, last?.runId]);

  return (
    <div className={classes.transcript}>
      <div
        ref={viewport}
        role="log"
        aria-label={t.transcript}
        tabIndex={0}
        className={classes.viewport}
      >
        <Stack ref={content} className={layout.column} gap="lg" py="lg">
          {hidden > 0 && (
            <Button
              variant="default"
              size="xs"
              mx="auto"
              onClick={() => setHidden(Math.max(0, hidden - TURNS_AT_A_TIME))}
            >
              {t.showEarlier}
            </Button>
          )}
          {turns.slice(hidden).map((turn) => (
            <TurnView
              key={turn.runId}
              stored={turn}
              agentName={agentName}
              rates={rates}
              onEnded={onTurnEnded}
              onWaiting={onWaiting}
              onSendAgain={turn === last ? onSendAgain : undefined}
            />
          ))}
        </Stack>
      </div>
      {!atBottom && (
        <ActionIcon
          className={classes.jump}
          variant="default"
          radius="xl"
          size="lg"
          aria-label={t.jumpToLatest}
          onClick={jump}
        >
          <ArrowDown />
        </ActionIcon>
      )}
    </div>
  );
}
