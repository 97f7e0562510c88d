// Writes one streamed chat completion the way OpenAI does.
import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";

export interface WireMessage {
  role: string;
  content: string;
  tool_calls?: { id: string; type: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
  [field: string]: unknown;
}

export interface WireRequest {
  model: string;
  messages: WireMessage[];
  /** In place of `messages`, in a call to /responses. */
  input?: Record<string, unknown>[];
  tools?: { type: string; function: { name: string; description: string; parameters: object } }[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  [field: string]: unknown;
}

export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, so it need not be JSON. */
  arguments?: object | string;
  id?: string;
}

export const EVENT_STREAM = { "content-type": "text/event-stream; charset=utf-8" };

/** Reported usage: this many input tokens for each message, and one output token for each delta. */
export const TOKENS_PER_MESSAGE = 10;

export function sseEvent(data: object | string): string {
  return `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}

export function argumentFragments({ arguments: given = {} }: ScriptedCall): string[] {
  const text = typeof given === "string" ? given : JSON.stringify(given);
  return text.match(/.{1,16}/gsu) ?? [];
}

/** Once what was written has left. */
export function dropConnection(response: ServerResponse): void {
  response.write(":\n\n", () => response.destroy());
}

export interface ReplyStream {
  say(text: string): void;
  think(text: string): void;
  call(call: ScriptedCall): void;
  finish(reason?: string): void;
  cutOff(): void;
}

export class CompletionStream implements ReplyStream {
  readonly #request: WireRequest;
  readonly #response: ServerResponse;
  readonly #envelope: object;
  #deltas = 0;
  #calls = 0;

  constructor(request: WireRequest, response: ServerResponse) {
    this.#request = request;
    this.#response = response;
    this.#envelope = {
      id: `chatcmpl-${randomBytes(12).toString("hex")}`,
      object: "chat.completion.chunk",
      created: Math.floor(Date.now() / 1000),
      model: request.model,
      ...(request.stream_options?.include_usage && { usage: null }),
    };
    response.writeHead(200, EVENT_STREAM);
    this.#writeChoice({ role: "assistant", content: "", refusal: null }, null);
  }

  say(text: string): void {
    this.#writeDelta({ content: text });
  }

  /** OpenAI shows no reasoning on this wire, so this takes DeepSeek's field. */
  think(text: string): void {
    this.#writeDelta({ reasoning_content: text });
  }

  call(call: ScriptedCall): void {
    const index = this.#calls++;
    const { name, id = `call_${randomBytes(12).toString("hex")}` } = call;
    this.#writeDelta({
      tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }],
    });
    for (const fragment of argumentFragments(call)) {
      this.#writeDelta({ tool_calls: [{ index, function: { arguments: fragment } }] });
    }
  }

  finish(reason = this.#calls > 0 ? "tool_calls" : "stop"): void {
    this.#writeChoice({}, reason);
    if (this.#request.stream_options?.include_usage) {
      const promptTokens = this.#request.messages.length * TOKENS_PER_MESSAGE;
      const usage = {
        prompt_tokens: promptTokens,
        completion_tokens: this.#deltas,
        total_tokens: promptTokens + this.#deltas,
        prompt_tokens_details: { cached_tokens: 0 },
      };
      this.#response.write(sseEvent({ ...this.#envelope, choices: [], usage }));
    }
    this.#response.end(sseEvent("[DONE]"));
  }

  cutOff(): void {
    dropConnection(this.#response);
  }

  #writeDelta(delta: object): void {
    this.#deltas++;
    this.#writeChoice(delta, null);
  }

  #writeChoice(delta: object, reason: string | null): void {
    const choices = [{ index: 0, delta, logprobs: null, finish_reason: reason }];
    this.#response.write(sseEvent({ ...this.#envelope, choices }));
  }
}
