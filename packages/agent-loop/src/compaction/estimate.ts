// Guesses how many tokens a request takes, without the model's tokeniser.
import { filesOf, kindOf, MAX_FILE_TEXT_LENGTH } from "../files.ts";
import type { FilePart, Message, Part } from "../messages.ts";
import type { ModelCall, ModelRequest, ToolSpec } from "../model.ts";

/** Bytes, not characters: a Chinese character is three, and nearly a token. */
export const BYTES_PER_TOKEN = 4;
const TOKENS_PER_PART = 4;
const TOKENS_PER_IMAGE = 1_500;
const PDF_BYTES_PER_TOKEN = 50;

/** A server that cuts a prompt unasked, or leaves out what it had cached, reports too few. */
const CORRECTION = { least: 0.7, most: 4 };

export type Prompt = Pick<ModelRequest, "system" | "tools" | "messages">;

export function textTokens(text: string): number {
  return Buffer.byteLength(text) / BYTES_PER_TOKEN;
}

function fileTokens(file: FilePart): number {
  const { size = 0 } = file;
  const kind = kindOf(file);
  if (kind === "text") return Math.min(size, MAX_FILE_TEXT_LENGTH) / BYTES_PER_TOKEN;
  if (kind === "pdf") return Math.min(size / PDF_BYTES_PER_TOKEN, 10 * TOKENS_PER_IMAGE);
  return kind === "image" ? TOKENS_PER_IMAGE : 0;
}

/** Reasoning is left out, since most providers drop it from all but the latest turn. */
function partTokens(part: Part): number {
  if (part.type === "text") return textTokens(part.text);
  if (part.type === "call") return textTokens(part.name + part.arguments);
  const said = part.type === "result" ? textTokens(part.text) : 0;
  return filesOf(part).reduce((sum, file) => sum + fileTokens(file), said);
}

const counted = new WeakMap<Message | ToolSpec, number>();

export function messageTokens(message: Message): number {
  let tokens = counted.get(message);
  if (tokens === undefined) {
    tokens = message.parts.reduce((sum, part) => sum + TOKENS_PER_PART + partTokens(part), 0);
    counted.set(message, tokens);
  }
  return tokens;
}

function toolTokens(tool: ToolSpec): number {
  let tokens = counted.get(tool);
  if (tokens === undefined) {
    tokens = textTokens(JSON.stringify([tool.name, tool.description, tool.parameters]));
    counted.set(tool, tokens);
  }
  return tokens;
}

export function promptTokens({ system, tools, messages }: Prompt): number {
  let tokens = textTokens(system);
  for (const tool of tools) tokens += toolTokens(tool);
  for (const message of messages) tokens += messageTokens(message);
  return tokens;
}

/** By the last message of the path that was asked about, so it lasts from turn to turn. */
const corrections = new WeakMap<Message, { modelId: string; factor: number }>();

export function learnFrom(
  call: Pick<ModelCall, "modelId" | "usage">,
  estimate: number,
  last: Message,
): void {
  if (call.usage.estimated) return;
  const ratio = call.usage.inputTokens / estimate;
  const factor = Math.min(CORRECTION.most, Math.max(CORRECTION.least, ratio));
  corrections.set(last, { modelId: call.modelId, factor });
}

/** How many of this model's tokens one estimated token was, when it last reported its usage. */
export function correctionFor(modelId: string, path: readonly Message[]): number {
  const last = path.findLast((message) => corrections.has(message));
  const correction = last && corrections.get(last);
  return correction?.modelId === modelId ? correction.factor : 1;
}
