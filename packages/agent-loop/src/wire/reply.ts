// Builds a reply from the chunks of a stream. Any field may be missing or of another type.
import { isObject, type JsonObject, stringOf } from "../json.ts";
import { ModelError, type ModelRequest, type Reply, type Usage } from "../model.ts";
import { appendDelta } from "../parts.ts";
import { endsInHalfPair, formatCount } from "../text.ts";
import { CallCollector } from "./calls.ts";
import type { Endpoint } from "./endpoint.ts";
import { tooLarge } from "./errors.ts";
import { finishOf, isComplete } from "./finish-reasons.ts";
import { quote } from "./quote.ts";
import { addDetail, wordsOf } from "./reasoning-details.ts";
import type { ReasoningField, WireReplay } from "./replay.ts";
import { ThinkSplitter } from "./think-tags.ts";
import { estimateUsage, readUsage } from "./token-counts.ts";

export const MAX_REPLY_LENGTH = 2_000_000;
const MAX_PARTS = 1_000;

type DeltaType = "text" | "reasoning";

function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export class ReplyBuilder {
  /** Characters received so far. Its growth is what counts as progress. */
  size = 0;
  /** The provider's finish reason, or "" while it has given none. */
  reason = "";

  readonly #request: ModelRequest;
  readonly #parts: Reply["parts"] = [];
  readonly #calls = new CallCollector();
  readonly #content = new ThinkSplitter((type, text) => this.#emit(type, text));
  readonly #details: JsonObject[] = [];
  /** The first half of a surrogate pair, held until the second comes. */
  readonly #halves = { text: "", reasoning: "" };
  #reasoningField: ReasoningField | undefined;
  #refusal = "";
  #usage: Usage | undefined;

  constructor(request: ModelRequest) {
    this.#request = request;
  }

  add(chunk: JsonObject): void {
    const choices = chunk["choices"];
    const choice: unknown = Array.isArray(choices) ? choices[0] : undefined;
    if (isObject(choice)) {
      if (isObject(choice["delta"])) this.#addDelta(choice["delta"]);
      const reason = stringOf(choice["finish_reason"]);
      // Some gateways say "stop" on every chunk, which must not hide a failure before it.
      if (reason && isComplete(this.reason)) this.reason = reason;
      this.#addUsage(choice["usage"]);
    }
    if (isObject(chunk["x_groq"])) this.#addUsage(chunk["x_groq"]["usage"]);
    this.#addUsage(chunk["usage"]);
  }

  finish(requestLength: number, endpoint: Endpoint & { id: string }): Reply {
    this.#content.end();
    if (this.#refusal) {
      const message = `The model refused to answer.${quote(this.#refusal, endpoint)}`;
      throw new ModelError("MODEL_REFUSED", message);
    }
    const finish = finishOf(this.reason, endpoint);
    const calls = finish === "complete" ? this.#calls.finish(this.#request.messages) : [];
    if (calls.some((call) => call.name === "")) {
      const message = "The provider sent a tool call without a name.";
      throw new ModelError("MODEL_ERROR", message, { retryable: true });
    }
    const saidNothing = !this.#parts.some((part) => part.type === "text" && /\S/.test(part.text));
    if (finish === "complete" && saidNothing && calls.length === 0) {
      throw new ModelError("MODEL_EMPTY", "The model gave an empty answer.");
    }

    const parts = [...this.#parts, ...calls];
    this.#attachReplay(parts);
    return {
      modelId: endpoint.id,
      parts,
      finish,
      usage: this.#usage ?? estimateUsage(requestLength, this.size),
    };
  }

  #addDelta(delta: JsonObject): void {
    this.#addReasoning(delta);
    const { content, refusal, tool_calls: fragments } = delta;
    if (typeof content === "string") this.#addContent(content);
    else if (content) this.#addContentParts(objectsIn(content));
    if (typeof refusal === "string") {
      this.#grow(refusal.length);
      this.#refusal += refusal;
    }
    if (fragments) {
      for (const fragment of objectsIn(fragments)) this.#grow(this.#calls.add(fragment));
    }
  }

  /** A host may send the same words in all three fields. */
  #addReasoning(delta: JsonObject): void {
    const field = delta["reasoning_content"] ? "reasoning_content" : "reasoning";
    let text = stringOf(delta[field]);
    if (text) this.#reasoningField ??= field;
    if (delta["reasoning_details"]) {
      const pieces = objectsIn(delta["reasoning_details"]);
      text ||= pieces.map(wordsOf).join("");
      for (const piece of pieces) this.#grow(addDetail(this.#details, piece));
    }
    this.#addThought(text);
  }

  #addContentParts(parts: JsonObject[]): void {
    for (const { text, thinking } of parts) {
      for (const thought of objectsIn(thinking)) this.#addThought(stringOf(thought["text"]));
      this.#addContent(stringOf(text));
    }
  }

  #addThought(text: string): void {
    this.#grow(text.length);
    this.#emit("reasoning", text);
  }

  #addContent(text: string): void {
    this.#grow(text.length);
    this.#content.add(text);
  }

  #addUsage(report: unknown): void {
    if (isObject(report)) this.#usage = readUsage(report) ?? this.#usage;
  }

  #grow(length: number): void {
    this.size += length;
    if (this.size > MAX_REPLY_LENGTH) {
      throw tooLarge(`a reply of more than ${formatCount(MAX_REPLY_LENGTH)} characters`);
    }
  }

  #emit(type: DeltaType, piece: string): void {
    if (piece === "") return;
    let text = this.#halves[type] + piece;
    this.#halves[type] = endsInHalfPair(text) ? text.slice(-1) : "";
    if (this.#halves[type]) text = text.slice(0, -1);
    if (text === "") return;

    text = text.toWellFormed();
    appendDelta(this.#parts, type, text);
    if (this.#parts.length > MAX_PARTS) {
      throw tooLarge(`a reply of more than ${formatCount(MAX_PARTS)} parts`);
    }
    // One read can hold many deltas, and an earlier one may have led to a stop.
    this.#request.signal.throwIfAborted();
    this.#request.onDelta(type, text);
  }

  #attachReplay(parts: Reply["parts"]): void {
    const replay: WireReplay = {};
    if (this.#details.length > 0) replay.details = this.#details;
    else if (this.#reasoningField) replay.field = this.#reasoningField;
    else return;
    const holder = parts.find((part) => part.type === "reasoning" || part.type === "call");
    if (holder) holder.replay = { ...holder.replay, ...replay };
  }
}
