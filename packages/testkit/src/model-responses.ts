// Writes one streamed answer of /responses the way OpenAI does, and refuses what it refuses.
import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import {
  argumentFragments,
  dropConnection,
  EVENT_STREAM,
  type ReplyStream,
  type ScriptedCall,
  sseEvent,
  TOKENS_PER_MESSAGE,
  type WireRequest,
} from "./model-stream.ts";

type Item = Record<string, unknown>;

function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString("hex")}`;
}

/** Stands in for encrypted reasoning: it opens only for the same model and item. */
function seal(model: string, id: unknown): string {
  return Buffer.from(`${model} ${String(id)}`).toString("base64url");
}

/** What is wrong with a request's input, in OpenAI's words. */
export function inputProblem({ model, input = [] }: WireRequest): string | undefined {
  const has = (type: string, callId: unknown): boolean =>
    input.some((item) => item["type"] === type && item["call_id"] === callId);
  for (const [at, { type, id, call_id: callId, encrypted_content: sealed }] of input.entries()) {
    const item = `Item '${String(id)}'`;
    if (type === "reasoning" && sealed !== seal(model, id)) {
      return `The encrypted content for item ${String(id)} could not be verified.`;
    }
    if (type === "reasoning" && !input[at + 1]?.["id"]) {
      return `${item} of type 'reasoning' was provided without its required following item.`;
    }
    if (type === "function_call" && !has("function_call_output", callId)) {
      return `No tool output found for function call ${String(callId)}.`;
    }
    if (type === "function_call_output" && !has("function_call", callId)) {
      return `No tool call found for function call output with call_id ${String(callId)}.`;
    }
  }
  return undefined;
}

export class ResponseStream implements ReplyStream {
  readonly #request: WireRequest;
  readonly #response: ServerResponse;
  readonly #envelope: object;
  readonly #output: Item[] = [];
  /** The message or reasoning that deltas go to. */
  #open: { type: "message" | "reasoning"; id: string; text: string } | undefined;
  #events = 0;
  #deltas = 0;

  constructor(request: WireRequest, response: ServerResponse) {
    this.#request = request;
    this.#response = response;
    this.#envelope = {
      id: newId("resp"),
      object: "response",
      created_at: Math.floor(Date.now() / 1000),
      model: request.model,
      status: "in_progress",
      error: null,
      incomplete_details: null,
      output: [],
      usage: null,
    };
    response.writeHead(200, EVENT_STREAM);
    this.#write("created", { response: this.#envelope });
    this.#write("in_progress", { response: this.#envelope });
  }

  say(text: string): void {
    if (this.#open?.type !== "message") {
      this.#close();
      this.#open = { type: "message", id: newId("msg"), text: "" };
      const { type, id } = this.#open;
      this.#addItem({ type, id, role: "assistant", status: "in_progress", content: [] });
      const part = { type: "output_text", text: "", annotations: [] };
      this.#writeInItem("content_part.added", id, { content_index: 0, part });
    }
    this.#open.text += text;
    this.#writeDelta("output_text", this.#open.id, { content_index: 0, delta: text, logprobs: [] });
  }

  think(text: string): void {
    if (this.#open?.type !== "reasoning") {
      this.#close();
      this.#open = { type: "reasoning", id: newId("rs"), text: "" };
      const { type, id } = this.#open;
      this.#addItem({ type, id, summary: [], encrypted_content: "unfinished" });
      const part = { type: "summary_text", text: "" };
      this.#writeInItem("reasoning_summary_part.added", id, { summary_index: 0, part });
    }
    this.#open.text += text;
    this.#writeDelta("reasoning_summary_text", this.#open.id, { summary_index: 0, delta: text });
  }

  call(call: ScriptedCall): void {
    this.#close();
    const id = newId("fc");
    const item = { type: "function_call", id, call_id: call.id ?? newId("call"), name: call.name };
    this.#addItem({ ...item, arguments: "", status: "in_progress" });
    const fragments = argumentFragments(call);
    for (const delta of fragments) this.#writeDelta("function_call_arguments", id, { delta });
    const whole = { arguments: fragments.join("") };
    this.#writeInItem("function_call_arguments.done", id, whole);
    this.#endItem({ ...item, ...whole, status: "completed" });
  }

  /** With a reason, the response is incomplete. */
  finish(reason?: string): void {
    this.#close();
    const inputTokens = this.#request.input!.length * TOKENS_PER_MESSAGE;
    const usage = {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: this.#deltas,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: inputTokens + this.#deltas,
    };
    const status = reason ? "incomplete" : "completed";
    const ending = { status, incomplete_details: reason ? { reason } : null, usage };
    this.#write(status, { response: { ...this.#envelope, ...ending, output: this.#output } });
    this.#response.end();
  }

  cutOff(): void {
    dropConnection(this.#response);
  }

  #close(): void {
    if (!this.#open) return;
    const { type, id, text } = this.#open;
    this.#open = undefined;
    if (type === "message") {
      const part = { type: "output_text", text, annotations: [] };
      this.#writeInItem("output_text.done", id, { content_index: 0, text, logprobs: [] });
      this.#writeInItem("content_part.done", id, { content_index: 0, part });
      this.#endItem({ type, id, role: "assistant", status: "completed", content: [part] });
    } else {
      const part = { type: "summary_text", text };
      this.#writeInItem("reasoning_summary_text.done", id, { summary_index: 0, text });
      this.#writeInItem("reasoning_summary_part.done", id, { summary_index: 0, part });
      this.#endItem({
        type,
        id,
        summary: [part],
        encrypted_content: seal(this.#request.model, id),
      });
    }
  }

  #addItem(item: Item): void {
    this.#write("output_item.added", { output_index: this.#output.length, item });
  }

  #endItem(item: Item): void {
    this.#write("output_item.done", { output_index: this.#output.length, item });
    this.#output.push(item);
  }

  #writeDelta(kind: string, id: string, fields: object): void {
    this.#deltas++;
    this.#writeInItem(`${kind}.delta`, id, fields);
  }

  #writeInItem(name: string, id: string, fields: object): void {
    this.#write(name, { item_id: id, output_index: this.#output.length, ...fields });
  }

  #write(name: string, fields: object): void {
    const event = { type: `response.${name}`, sequence_number: this.#events++, ...fields };
    this.#response.write(`event: ${event.type}\n${sseEvent(event)}`);
  }
}
