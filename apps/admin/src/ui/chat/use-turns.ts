import { useCallback, useEffect, useState } from "react";
import { type Client, type CombinedError, useClient } from "urql";
import { MessagesDocument } from "./generated/graphql.ts";
import { type Message, type Turn, turnsFromMessages } from "./turns.ts";

/** A ToolResultEvent carries only this much of a result. */
const SUMMARY_LENGTH = 500;

interface Loaded {
  turns?: Turn[];
  error?: CombinedError;
}

async function loadTurns(client: Client, id: string | undefined): Promise<Loaded> {
  if (!id) return { turns: [] };
  const messages: Message[] = [];
  let after: string | null = null;
  do {
    const { data, error } = await loadPage(client, id, after);
    if (!data?.conversation) return { error };
    const { nodes, pageInfo } = data.conversation.messages;
    messages.push(...nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
  return { turns: turnsFromMessages(messages) };
}

function loadPage(client: Client, id: string, after: string | null) {
  return client.query(MessagesDocument, { id, after }, { requestPolicy: "network-only" });
}

function hasCutResult({ steps }: Turn): boolean {
  return steps.some(
    (step) => step.kind === "call" && (step.result?.text.length ?? 0) >= SUMMARY_LENGTH,
  );
}

export interface Turns extends Loaded {
  reload: () => Promise<void>;
  begin: (turn: Turn) => void;
  end: (turn: Turn) => Promise<void>;
}

/** Reads the transcript once and then adds to it, so that a reply costs no second reading. */
export function useTurns(conversationId: string | undefined): Turns {
  const client = useClient();
  const [turns, setTurns] = useState<Turn[]>();
  const [error, setError] = useState<CombinedError>();

  const reload = useCallback(
    () =>
      loadTurns(client, conversationId).then((loaded) => {
        setTurns((old) => loaded.turns ?? old);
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
      if (!hasCutResult(ended)) return;
      const stored = await loadTurns(client, conversationId);
      const whole = stored.turns?.find((turn) => turn.runId === ended.runId && !turn.going);
      if (whole) replace(whole);
    },
    [client, conversationId],
  );

  function begin(turn: Turn): void {
    // Sending again with the same idempotency key answers with a run that may be here already.
    setTurns((old = []) => (old.some(({ runId }) => runId === turn.runId) ? old : [...old, turn]));
  }

  return { turns, error, reload, begin, end };
}
