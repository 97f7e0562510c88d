// An MCP result as text and images for a model.
import type { CallOutcome, FilePart } from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import type { ToolContext } from "../tools/index.ts";

const MAX_IMAGES = 4;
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

/** One that an upload could not be is only described. */
async function keepImages(
  content: readonly ContentBlock[],
  context: ToolContext,
): Promise<Map<ContentBlock, FilePart>> {
  const kept = new Map<ContentBlock, FilePart>();
  for (const image of content.filter((block) => block.type === "image").slice(0, MAX_IMAGES)) {
    try {
      const bytes = Buffer.from(image.data, "base64");
      kept.set(image, await context.keepFile(bytes, `image-${kept.size + 1}`));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return kept;
}

export async function outcomeOf(
  { content, structuredContent, isError }: CallToolResult,
  context: ToolContext,
): Promise<CallOutcome> {
  const kept = await keepImages(content, context);
  const texts = content.map((block) =>
    kept.has(block) ? `[${kept.get(block)!.name}]` : textOf(block),
  );
  const structured = structuredContent === undefined ? "" : JSON.stringify(structuredContent);
  const isRepeated = texts.slice(0, COMPARED_BLOCKS).some((text) => repeats(text, structured));
  if (structured && !isRepeated) texts.push(structured);
  const text = texts.join("\n") || "The tool gave no output.";
  return { ok: !isError, text, ...(kept.size > 0 && { files: [...kept.values()] }) };
}
