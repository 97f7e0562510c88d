import { useCallback, useEffect, useState } from "react";
import { type Client, type CombinedError, useClient } from "urql";
import { loadConversation } from "./load-conversation.ts";
import type { Mode } from "./modes.ts";
import { pendingRequests, type Turn, turnsFromMessages } from "./turns.ts";
import type { Pin } from "./use-pins.ts";

/** A ToolResultEvent carries only this much of a result. */
const SUMMARY_LENGTH = 500;

interface Settings {
  pins?: Pin[];
  mode?: Mode;
}

interface Loaded extends Settings {
  turns?: Turn[];
  error?: CombinedError;
}

async function loadTurns(client: Client, id: string | undefined): Promise<Loaded> {
  if (!id) return { turns: [] };
  const { messages, ...rest } = await loadConversation(client, id);
  return { ...rest, turns: messages && turnsFromMessages(messages) };
}

function hasCutResult({ steps }: Turn): boolean {
  return steps.some(
    (step) => step.kind === "call" && (step.result?.text.length ?? 0) >= SUMMARY_LENGTH,
  );
}

export interface Turns extends Loaded {
  pins: Pin[];
  mode: Mode;
  reload: () => Promise<void>;
  /** Takes the settings that the message changed. */
  begin: (turn: Turn, changed: Settings) => void;
  end: (turn: Turn) => Promise<void>;
}

/** Reads the transcript once and then adds to it, so that a reply costs no second reading. */
export function useTurns(conversationId: string | undefined): Turns {
  const client = useClient();
  const [turns, setTurns] = useState<Turn[]>();
  const [pins, setPins] = useState<Pin[]>([]);
  const [mode, setMode] = useState<Mode>("AUTO");
  const [error, setError] = useState<CombinedError>();

  const reload = useCallback(
    () =>
      loadTurns(client, conversationId).then((loaded) => {
        setTurns((old) => loaded.turns ?? old);
        setPins((old) => loaded.pins ?? old);
        setMode((old) => loaded.mode ?? old);
        setError(loaded.error);
      }),
    [client, conversationId],
  );
  useEffect(() => void reload(), [reload]);

  const end = useCallback(
    async (ended: Turn) => {
      const replace = (turn: Turn): void =>
        setTurns((old) => old?.map((it) => (it.runId === turn.runId ? turn : it)));
      replace(ended);
      if (!hasCutResult(ended) && pendingRequests(ended).length === 0) return;
      const stored = await loadTurns(client, conversationId);
      const whole = stored.turns?.find((turn) => turn.runId === ended.runId && !turn.going);
      if (whole) replace(whole);
    },
    [client, conversationId],
  );

  function begin(turn: Turn, changed: Settings): void {
    if (changed.pins) setPins(changed.pins);
    if (changed.mode) setMode(changed.mode);
    // Sending again with the same idempotency key answers with a run that may be here already.
    setTurns((old = []) => (old.some(({ runId }) => runId === turn.runId) ? old : [...old, turn]));
  }

  return { turns, pins, mode, error, reload, begin, end };
}
