// What a model is sent of a path that holds a summary. It depends on stored messages alone, so
// every later request, from any server, starts with the same bytes.
import type { Message, SummaryPart } from "../messages.ts";
import { callsOf } from "../parts.ts";

export interface Summary {
  part: SummaryPart;
  /** The place in the path of the first message that is still sent whole. */
  cut: number;
}

const INTRODUCTION =
  "[The earlier part of this conversation was replaced by your own notes on it, to save room. " +
  "They are a record, not a new request. Go on from where they end.]";

export function latestSummary(path: readonly Message[]): Summary | undefined {
  for (let at = path.length - 1; at > 0; at--) {
    const { parts } = path[at]!;
    const part = parts[parts.length - 1];
    if (part?.type === "summary") return { part, cut: at - part.kept };
  }
  return undefined;
}

const openings = new WeakMap<SummaryPart, Message[]>();

export function viewOf(path: readonly Message[], summary: Summary | undefined): readonly Message[] {
  if (!summary) return path;
  let opening = openings.get(summary.part);
  if (!opening) openings.set(summary.part, (opening = openingOf(path, summary)));
  return [...opening, ...path.slice(summary.cut)];
}

/** A cut inside a turn keeps the person's request word for word, before the notes on the work. */
function openingOf(path: readonly Message[], { part, cut }: Summary): Message[] {
  const earlier = path.slice(0, cut);
  const pieces = [INTRODUCTION, `<notes>\n${part.text}\n</notes>`, ...lastingResults(earlier)];
  const notes: Message = { role: "user", parts: [{ type: "text", text: pieces.join("\n\n") }] };
  if (path[cut]?.role === "user") return [notes];
  return [earlier.findLast(({ role }) => role === "user")!, notes];
}

/** Each once, with the call that gave it. */
export function lastingResults(messages: readonly Message[]): string[] {
  const byText = new Map<string, string>();
  let calls: ReturnType<typeof callsOf> = [];
  for (const message of messages) {
    if (message.role === "assistant") calls = callsOf(message);
    for (const part of message.parts) {
      if (part.type !== "result" || !part.lasting) continue;
      const call = calls.find(({ id }) => id === part.callId)!;
      const heading = `[Your earlier call ${call.name}(${call.arguments}) gave this, which still holds:]`;
      byText.set(part.text, `${heading}\n${part.text}`);
    }
  }
  return [...byText.values()];
}
