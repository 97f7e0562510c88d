// What some providers need before they reuse the start of an earlier request.
import { hash } from "node:crypto";
import type { JsonObject } from "../json.ts";
import type { Message } from "../messages.ts";
import type { ModelRequest } from "../model.ts";
import { textOf } from "../parts.ts";

const keys = new WeakMap<Message, string>();

/** The same for every request of a conversation. It tells nothing that the request does not. */
export function cacheKeyOf({ messages, path = messages }: ModelRequest): string {
  const first = path[0]!;
  let key = keys.get(first);
  if (!key) keys.set(first, (key = hash("sha256", textOf(first), "base64url")));
  return key;
}

/** Inside a JSON string every quote is escaped, so only an entry can start like this. */
const ENTRY_START = '{"role":"';

export function markLastEntry(entries: string): string {
  const start = entries.lastIndexOf(ENTRY_START);
  if (start < 0) return entries;
  const entry = JSON.parse(entries.slice(start)) as { content: string | JsonObject[] };
  const { content: given } = entry;
  const content = typeof given === "string" ? [{ type: "text", text: given }] : given;
  const marked = content.with(0, { ...content[0], cache_control: { type: "ephemeral" } });
  return entries.slice(0, start) + JSON.stringify({ ...entry, content: marked });
}
