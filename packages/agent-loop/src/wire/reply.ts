// Builds a reply from the pieces that a wire finds in its stream.
import type { JsonObject } from "../json.ts";
import type { CallPart, ReasoningPart, TextPart } from "../messages.ts";
import { ModelError, type ModelRequest, type Reply, type Usage } from "../model.ts";
import { appendDelta } from "../parts.ts";
import { endsInHalfPair, formatCount } from "../text.ts";
import { CallCollector } from "./calls.ts";
import { tooLarge } from "./errors.ts";
import { finishOf } from "./finish-reasons.ts";
import { quote } from "./quote.ts";
import type { WireReplay } from "./replay.ts";
import type { ModelOptions } from "./settings.ts";
import { ThinkSplitter } from "./think-tags.ts";
import { estimateUsage } from "./token-counts.ts";
import type { Offer } from "./tools.ts";

export const MAX_REPLY_LENGTH = 2_000_000;
const MAX_PARTS = 1_000;

type DeltaType = "text" | "reasoning";
type StreamedPart = TextPart | ReasoningPart | CallPart;

export class ReplyBuilder {
  /** Characters received so far. Its growth is what counts as progress. */
  size = 0;
  /** The provider's finish reason, or "" while it has given none. */
  reason = "";
  /** The stream's last event has come. */
  isOver = false;
  usage: Usage | undefined;
  replay: WireReplay | undefined;

  readonly #request: ModelRequest;
  readonly #startedAt = performance.now();
  readonly #parts: StreamedPart[] = [];
  readonly #calls = new CallCollector();
  readonly #content = new ThinkSplitter((type, text) => this.#emit(type, text));
  /** The first half of a surrogate pair, held until the second comes. */
  readonly #halves = { text: "", reasoning: "" };
  #refusal = "";
  #firstTokenMs: number | undefined;

  constructor(request: ModelRequest) {
    this.#request = request;
  }

  addThought(text: string): void {
    this.grow(text.length);
    this.#emit("reasoning", text);
  }

  addContent(text: string): void {
    this.grow(text.length);
    this.#content.add(text);
  }

  addRefusal(text: string): void {
    this.grow(text.length);
    this.#refusal += text;
  }

  /** In the shape of an entry of a chunk's `tool_calls`. */
  addCall(fragment: JsonObject): void {
    this.grow(this.#calls.add(fragment));
  }

  grow(length: number): void {
    if (length === 0) return;
    this.#firstTokenMs ??= Math.round(performance.now() - this.#startedAt);
    this.size += length;
    if (this.size > MAX_REPLY_LENGTH) {
      throw tooLarge(`a reply of more than ${formatCount(MAX_REPLY_LENGTH)} characters`);
    }
  }

  finish(requestLength: number, model: ModelOptions, offer: Offer): Reply {
    this.#content.end();
    if (this.#refusal) {
      const message = `The model refused to answer.${quote(this.#refusal, model)}`;
      throw new ModelError("MODEL_REFUSED", message);
    }
    const stated = finishOf(this.reason, model);
    // Some servers call a reply complete although their cap cut its last call.
    const isAtCap = (this.usage?.outputTokens ?? 0) >= (model.maxOutputTokens ?? Infinity);
    const finish = isAtCap ? "length" : stated;
    const parts = [...this.#parts, ...(finish === "complete" ? this.#wholeCalls(offer) : [])];
    if (finish === "complete" && !parts.some(saysOrCalls)) {
      throw new ModelError("MODEL_EMPTY", "The model gave an empty answer.");
    }

    const holder = parts.find((part) => part.type !== "text") ?? parts[0];
    if (holder && this.replay) holder.replay = { ...holder.replay, ...this.replay };
    return {
      modelId: model.id,
      parts,
      finish,
      usage: this.usage ?? estimateUsage(requestLength, this.size),
      finishReason: this.reason,
      firstTokenMs: this.#firstTokenMs,
      leftOutTools: offer.leftOut,
    };
  }

  #wholeCalls({ names }: Offer): CallPart[] {
    const calls = this.#calls.finish(this.#request.path ?? this.#request.messages);
    if (calls.some((call) => call.name === "")) {
      const message = "The provider sent a tool call without a name.";
      throw new ModelError("MODEL_ERROR", message, { retryable: true });
    }
    return calls.map((call) => ({ ...call, name: names.get(call.name) ?? call.name }));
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
}

function saysOrCalls(part: StreamedPart): boolean {
  return part.type === "call" || (part.type === "text" && /\S/.test(part.text));
}
