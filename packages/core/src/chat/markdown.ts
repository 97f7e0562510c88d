// A conversation as a Markdown document: what was said, with a line for each file and tool call.
import type { Message, Part } from "@cadre/agent-loop";
import { Id, Input, operation } from "../platform/index.ts";
import { requireConversation } from "./conversations.ts";
import { loadPath } from "./history.ts";

function literal(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#&~|]/g, "\\$&");
}

/** An answer that was cut off inside a code block would swallow all that follows. */
function withFenceClosed(text: string): string {
  let open: { indent: string; fence: string } | undefined;
  for (const line of text.split("\n")) {
    const [, indent = "", fence, rest = ""] = /^( {0,3})(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (!fence) continue;
    if (open) open = fence.startsWith(open.fence) && !rest.trim() ? undefined : open;
    else if (fence[0] === "~" || !rest.includes("`")) open = { indent, fence };
  }
  return open ? `${text}\n${open.indent}${open.fence}` : text;
}

function blockOf(part: Part): string | undefined {
  if (part.type === "text") return withFenceClosed(part.text.trimEnd());
  if (part.type === "file") return `> Attached: ${literal(part.name)}`;
  return part.type === "call" ? `> Called: ${literal(part.name)}` : undefined;
}

export function markdownOf(title: string, path: readonly Message[]): string {
  const blocks = [`# ${literal(title)}`];
  let speaker: string | undefined;
  for (const { role, parts } of path) {
    const next = role === "user" ? "You" : "Assistant";
    if (next !== speaker || role === "user") blocks.push(`## ${next}`);
    speaker = next;
    blocks.push(...parts.flatMap((part) => blockOf(part) || []));
  }
  return `${blocks.join("\n\n")}\n`;
}

export const exportConversation = operation({
  name: "conversation.export",
  input: Input({ id: Id }),
  permission: "chat:use",
  effect: "read",
  async run({ id }, call) {
    const conversation = await requireConversation(call, id);
    return markdownOf(conversation.title, await loadPath(call.platform, conversation));
  },
});
