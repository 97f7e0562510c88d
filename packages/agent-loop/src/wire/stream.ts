// Reads a response's server-sent events, and decides whether they were a whole reply.
import { createParser } from "eventsource-parser";
import { isObject, type JsonObject, parseJson } from "../json.ts";
import { ModelError } from "../model.ts";
import { formatCount } from "../text.ts";
import { ProviderFailure, tooLarge } from "./errors.ts";
import { MAX_REPLY_LENGTH, type ReplyBuilder } from "./reply.ts";
import type { BodyReader } from "./transport.ts";

/** A whole reply can come as one event, with escapes. */
const MAX_EVENT_LENGTH = 2 * MAX_REPLY_LENGTH;

const MAX_PRELUDE_LENGTH = 64_000;

export class StreamReader implements BodyReader {
  readonly #reply: ReplyBuilder;
  readonly #add: (event: JsonObject) => void;
  readonly #parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onEvent: ({ event, data }) => this.#onEvent(event, data),
    onError: ({ type }) => {
      if (type !== "max-buffer-size-exceeded") return;
      throw tooLarge(`an event of more than ${formatCount(MAX_EVENT_LENGTH)} characters`);
    },
  });
  /** The body up to its first event, in case it turns out to be no event stream. */
  #prelude: string | undefined = "";
  #ended = false;

  constructor(reply: ReplyBuilder, add: (event: JsonObject) => void) {
    this.#reply = reply;
    this.#add = add;
  }

  read(text: string): "waiting" | "progress" | "done" {
    if (this.#prelude !== undefined && this.#prelude.length < MAX_PRELUDE_LENGTH) {
      this.#prelude += text;
    }
    const sizeBefore = this.#reply.size;
    this.#parser.feed(text);
    if (this.#reply.isOver) return "done";
    return this.#reply.size > sizeBefore ? "progress" : "waiting";
  }

  /** Throws unless the stream had a finish reason or its last event. */
  end(): void {
    if (this.#reply.isOver) return;
    this.#ended = true;
    // Some servers leave out the blank line after their last event.
    this.#parser.feed("\n\n");
    if (this.#reply.isOver || this.#reply.reason) return;

    const body = this.#prelude?.trim() ?? "";
    if (/^[<[{]/.test(body)) throw notAStream(body);
    const message = "The connection to the provider ended before the answer was complete.";
    throw new ModelError("MODEL_CUT_OFF", message, { retryable: true });
  }

  #onEvent(event: string | undefined, data: string): void {
    this.#prelude = undefined;
    if (this.#reply.isOver) return;
    if (data.startsWith("[DONE]")) {
      this.#reply.isOver = true;
      return;
    }
    const chunk = parseJson(data);
    if (event === "error" || holdsError(chunk)) throw failureIn(chunk, data);
    if (isObject(chunk)) return this.#add(chunk);
    // Skipping an event could lose words unseen. One that a dropped link broke off is a cut-off.
    if (data.trim() === "" || event === "ping" || this.#ended) return;
    const message = "The provider sent an event that is not a JSON object.";
    throw new ModelError("MODEL_ERROR", message, { retryable: true });
  }
}

function holdsError(value: unknown): value is JsonObject {
  return isObject(value) && Boolean(value["error"]);
}

function failureIn(chunk: unknown, text: string): ProviderFailure {
  const code = holdsError(chunk) && isObject(chunk["error"]) ? Number(chunk["error"]["code"]) : 0;
  return new ProviderFailure(code >= 400 && code < 600 ? code : 200, text);
}

function notAStream(body: string): Error {
  const parsed = parseJson(body);
  const first: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
  if (holdsError(first)) return failureIn(first, body);
  const kind = body.startsWith("<") ? "a web page" : "plain JSON";
  const message = `The provider answered with ${kind} instead of a stream. Its address may be wrong.`;
  return new ModelError("MODEL_ERROR", message);
}
