import { isObject, parseJson } from "./json.ts";
import type { CallPart, Message, Part, ResultPart } from "./messages.ts";

/** The one way in which deltas become parts, so that a live draft and its reply agree. */
export function appendDelta(parts: Part[], type: "text" | "reasoning", text: string): void {
  if (text === "") return;
  const last = parts.at(-1);
  if (last?.type === type) last.text += text;
  else parts.push({ type, text });
}

/** No arguments at all count as `{}`. Undefined when the text is not a JSON object. */
export function parseArguments(text: string): Record<string, unknown> | undefined {
  if (text.trim() === "") return {};
  const value = parseJson(text);
  return isObject(value) ? value : undefined;
}

/** What the message says, without its reasoning, calls and results. */
export function textOf(message: Message): string {
  let text = "";
  for (const part of message.parts) if (part.type === "text") text += part.text;
  return text;
}

export function callsOf({ parts }: { parts: readonly Part[] }): CallPart[] {
  return parts.filter((part) => part.type === "call");
}

/** The calls of the latest reply that have no result yet. */
export function pendingCalls(path: readonly Message[]): CallPart[] {
  const replyAt = path.findLastIndex(({ role }) => role !== "tool");
  if (replyAt < 0) return [];
  const results = resultsIn(path.slice(replyAt + 1));
  return callsOf(path[replyAt]!).filter(({ id }) => !results.some(({ callId }) => callId === id));
}

export function resultsIn(messages: readonly Message[]): ResultPart[] {
  return messages.flatMap(({ parts }) => parts.filter((part) => part.type === "result"));
}

/** The results of one reply fill several messages when some of its calls had to wait. */
export function toolMessagesAfter(path: readonly Message[], position: number): Message[] {
  let end = position + 1;
  while (path[end]?.role === "tool") end++;
  return path.slice(position + 1, end);
}
