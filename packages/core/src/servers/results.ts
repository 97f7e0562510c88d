// An MCP result as text for a model.
import type { CallOutcome } from "@cadre/agent-loop";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";

const COMPARED_BLOCKS = 5;

function notShown(what: string, base64: string): string {
  return `[${what}, ${Buffer.byteLength(base64, "base64")} bytes, not shown]`;
}

function textOf(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") {
    return [`${block.name}: ${block.uri}`, block.description].filter(Boolean).join("\n");
  }
  if (block.type !== "resource") return notShown(block.mimeType, block.data);
  const { resource } = block;
  return "text" in resource
    ? `${resource.uri}\n${resource.text}`
    : notShown(resource.uri, resource.blob);
}

/** Servers should repeat structured content as text, and some write only a remark there. */
function repeats(text: string, structured: string): boolean {
  try {
    return JSON.stringify(JSON.parse(text)) === structured;
  } catch {
    return text !== "" && structured.includes(JSON.stringify(text));
  }
}

export function outcomeOf({ content, structuredContent, isError }: CallToolResult): CallOutcome {
  const texts = content.map(textOf);
  const structured = structuredContent === undefined ? "" : JSON.stringify(structuredContent);
  if (structured && !texts.slice(0, COMPARED_BLOCKS).some((text) => repeats(text, structured)))
    texts.push(structured);
  return { ok: !isError, text: texts.join("\n") || "The tool gave no output." };
}
