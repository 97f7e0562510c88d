import { useState, useTransition } from "react";
import { useClient } from "urql";
import { errorDetails, type Outcome } from "../../lib/errors.ts";
import { notifyError } from "../problems.tsx";
import { newIdempotencyKey } from "./Composer.tsx";
import {
  type AgentContextPatch,
  SendMessageDocument,
  StopRunDocument,
} from "./generated/graphql.ts";
import { startTurn } from "./turns.ts";
import { type Turns, useTurns } from "./use-turns.ts";

interface ChatOptions {
  /** Without one, the first message starts a conversation. */
  conversationId?: string;
  /** Undefined while no agent can answer. */
  agentId: string | undefined;
  /** Unsaved changes for the next message to run with. */
  draft?: AgentContextPatch;
}

interface Chat extends Omit<Turns, "begin"> {
  ready: boolean;
  send: (text: string, idempotencyKey: string) => Promise<Outcome>;
  /** Undefined while that is not possible. */
  sendAgain: (() => void) | undefined;
  /** Undefined unless a run is going. */
  stop: (() => Promise<void>) | undefined;
}

export function useChat({ agentId, draft, ...options }: ChatOptions): Chat {
  const client = useClient();
  const [conversationId, setConversationId] = useState(options.conversationId);
  const { begin, ...transcript } = useTurns(conversationId);
  const [resending, startResend] = useTransition();
  const lastTurn = transcript.turns?.at(-1);
  const ready = Boolean(transcript.turns && agentId && !lastTurn?.going);

  async function send(text: string, idempotencyKey: string): Promise<Outcome> {
    const input = { agentId: agentId!, conversationId, text, idempotencyKey, draft };
    const outcome = await client.mutation(SendMessageDocument, { input });
    if (outcome.data) {
      setConversationId(outcome.data.sendMessage.conversationId);
      begin(startTurn(outcome.data.sendMessage, text));
    }
    // Another tab has a run going here: show it.
    if (errorDetails(outcome.error).code === "CONFLICT") await transcript.reload();
    return outcome;
  }

  async function sendAgain(): Promise<void> {
    notifyError((await send(lastTurn!.question, newIdempotencyKey())).error);
  }

  async function stop(): Promise<void> {
    notifyError((await client.mutation(StopRunDocument, { id: lastTurn!.runId })).error);
  }

  return {
    ...transcript,
    ready,
    send,
    sendAgain: ready && !resending ? () => startResend(sendAgain) : undefined,
    stop: lastTurn?.going ? stop : undefined,
  };
}
