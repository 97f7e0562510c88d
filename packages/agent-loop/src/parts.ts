import { isObject, parseJson } from "./json.ts";
import type { CallPart, Message, Part } from "./messages.ts";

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
