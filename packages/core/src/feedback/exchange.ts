// One turn as it is sent. The person's preview and the managers' view are both made here.
import type { EntityManager } from "@mikro-orm/postgresql";
import { type FilePart, type Message, MessageRow, Run, withoutSummary } from "../chat/index.ts";

export interface SubagentExchange {
  runId: string;
  callId: string;
  messages: Message[];
}

export interface Exchange {
  messages: Message[];
  subagents: SubagentExchange[];
}

/** Requests are for the person alone, and settings name their other conversations. */
export function asSent(message: Message): Message {
  const { role, parts } = withoutSummary(message);
  return { role, parts: parts.filter(({ type }) => type !== "request" && type !== "settings") };
}

export async function exchangeOf(em: EntityManager, runId: string): Promise<Exchange> {
  const below = await em.find(Run, { rootRunId: runId }, { orderBy: { id: "asc" } });
  const rows = await em.find(
    MessageRow,
    { runId: [runId, ...below.map(({ id }) => id)] },
    { orderBy: { position: "asc" } },
  );
  const byRun = Map.groupBy(rows, (row) => row.runId);
  const messagesOf = (id: string): Message[] =>
    (byRun.get(id) ?? []).map(asSent).filter(({ parts }) => parts.length > 0);
  return {
    messages: messagesOf(runId),
    subagents: below.map(({ id, parentCallId }) => ({
      runId: id,
      callId: parentCallId!,
      messages: messagesOf(id),
    })),
  };
}

/** The person's attachments, and what tools gave. */
export function filesIn({ messages, subagents }: Exchange): FilePart[] {
  return [...messages, ...subagents.flatMap((run) => run.messages)]
    .flatMap(({ parts }) => parts)
    .flatMap((part) => (part.type === "result" ? (part.files ?? []) : part))
    .filter((part) => part.type === "file");
}
