// Reads the chunks of a chat completion. Any field may be missing or of another type.
import { isObject, type JsonObject, objectsIn, stringOf } from "../../json.ts";
import { isComplete } from "../finish-reasons.ts";
import type { ReplyBuilder } from "../reply.ts";
import { readUsage } from "../token-counts.ts";
import { addDetail, wordsOf } from "./reasoning-details.ts";

export function addChunk(reply: ReplyBuilder, chunk: JsonObject): void {
  const choices = chunk["choices"];
  const choice: unknown = Array.isArray(choices) ? choices[0] : undefined;
  if (isObject(choice)) {
    if (isObject(choice["delta"])) addDelta(reply, choice["delta"]);
    const reason = stringOf(choice["finish_reason"]);
    // Some gateways say "stop" on every chunk, which must not hide a failure before it.
    if (reason && isComplete(reply.reason)) reply.reason = reason;
    addUsage(reply, choice["usage"]);
  }
  if (isObject(chunk["x_groq"])) addUsage(reply, chunk["x_groq"]["usage"]);
  addUsage(reply, chunk["usage"]);
}

function addDelta(reply: ReplyBuilder, delta: JsonObject): void {
  addReasoning(reply, delta);
  const { content, refusal, tool_calls: fragments } = delta;
  if (typeof content === "string") reply.addContent(content);
  else if (content) addContentParts(reply, objectsIn(content));
  if (typeof refusal === "string") reply.addRefusal(refusal);
  if (fragments) for (const fragment of objectsIn(fragments)) reply.addCall(fragment);
}

/** A host may send the same words in all three fields. */
function addReasoning(reply: ReplyBuilder, delta: JsonObject): void {
  const field = delta["reasoning_content"] ? "reasoning_content" : "reasoning";
  let text = stringOf(delta[field]);
  if (text) reply.replay ??= { field };
  if (delta["reasoning_details"]) {
    const pieces = objectsIn(delta["reasoning_details"]);
    text ||= pieces.map(wordsOf).join("");
    for (const piece of pieces) {
      const details = reply.replay?.details ?? [];
      reply.replay = { details };
      reply.grow(addDetail(details, piece));
    }
  }
  reply.addThought(text);
}

function addContentParts(reply: ReplyBuilder, parts: JsonObject[]): void {
  for (const { text, thinking } of parts) {
    for (const thought of objectsIn(thinking)) reply.addThought(stringOf(thought["text"]));
    reply.addContent(stringOf(text));
  }
}

function addUsage(reply: ReplyBuilder, report: unknown): void {
  if (isObject(report)) reply.usage = readUsage(report) ?? reply.usage;
}
