// Carries the `openai` package's requests over kept-alive sockets. A body goes straight from the
// socket to its reader: web streams would cost more than everything else in a model call.
import { StringDecoder } from "node:string_decoder";
import type { Agent, Dispatcher } from "undici";
// @ts-expect-error This file has no types of its own. It loads in a quarter of the package's memory.
import UntypedAgent from "undici/lib/dispatcher/agent.js";
import { ProviderFailure, type ResponseHeaders, unreachable } from "./errors.ts";
import { type Deadlines, Watchdog } from "./watchdog.ts";

export interface BodyReader {
  /** Takes the next piece of a successful response. What it throws ends the request. */
  read(text: string): "waiting" | "progress" | "done";
}

export interface Exchange {
  reader: BodyReader;
  signal: AbortSignal;
  deadlines: Deadlines;
}

const MAX_ERROR_BODY_LENGTH = 64_000;

/** How long a response may stay open after its last event, for its socket to be used again. */
const DRAIN_MS = 1_000;

const agent = new (UntypedAgent as typeof Agent)({
  allowH2: false,
  connectTimeout: 10_000,
  keepAliveTimeout: 30_000,
  // The watchdog keeps these deadlines, and does not take a keep-alive comment for progress.
  headersTimeout: 0,
  bodyTimeout: 0,
});

/**
 * Resolves when the body is over, cleanly or not: only its reader can tell whether it was whole.
 * Any status but 2xx rejects with a ProviderFailure, so a redirect is never followed.
 */
export function send(url: string, init: RequestInit, exchange: Exchange): Promise<void> {
  exchange.signal.throwIfAborted();
  const { origin, pathname, search } = new URL(url);
  const headers: string[] = [];
  for (const [name, value] of init.headers as Headers) {
    // The package describes this machine in these, which is none of a provider's business.
    if (!name.startsWith("x-stainless-")) headers.push(name, value);
  }
  const transfer = new Transfer(exchange);
  const body = init.body as string | undefined;
  agent.dispatch(
    { origin, path: pathname + search, method: init.method!, headers, body },
    transfer,
  );
  return transfer.outcome.promise;
}

class Transfer implements Dispatcher.DispatchHandler {
  readonly outcome = Promise.withResolvers<void>();
  readonly #exchange: Exchange;
  readonly #watchdog: Watchdog;
  readonly #decoder = new StringDecoder();
  readonly #onAbort = (): void => this.#fail(this.#exchange.signal.reason);
  #controller: Dispatcher.DispatchController | undefined;
  #status = 0;
  #headers: ResponseHeaders = {};
  #errorBody = "";
  #settled = false;
  #drain: NodeJS.Timeout | undefined;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
    this.#watchdog = new Watchdog(exchange.deadlines, (error) => this.#fail(error));
    exchange.signal.addEventListener("abort", this.#onAbort);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    // It was given up while it was connecting.
    if (this.#settled) this.#hangUp();
  }

  onResponseStart(_controller: unknown, status: number, headers: ResponseHeaders): void {
    if (status < 200) return;
    this.#status = status;
    this.#headers = headers;
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    if (this.#settled) return;
    const text = this.#decoder.write(chunk);
    if (this.#status < 300) return this.#read(text);
    this.#errorBody += text.slice(0, MAX_ERROR_BODY_LENGTH - this.#errorBody.length);
    if (this.#errorBody.length === MAX_ERROR_BODY_LENGTH) this.#end();
  }

  onResponseEnd(): void {
    this.#controller = undefined;
    clearTimeout(this.#drain);
    this.#end();
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.#controller = undefined;
    if (this.#status === 0) this.#fail(unreachable(error));
    else this.onResponseEnd();
  }

  #read(text: string): void {
    try {
      const state = this.#exchange.reader.read(text);
      if (this.#settled) return;
      if (state === "progress") this.#watchdog.progress();
      if (state !== "done") return;
      this.#drain = setTimeout(() => this.#hangUp(), DRAIN_MS);
      this.#end();
    } catch (error) {
      this.#fail(error);
    }
  }

  #end(): void {
    if (this.#status >= 300) {
      return this.#fail(new ProviderFailure(this.#status, this.#errorBody, this.#headers));
    }
    this.#settle();
    this.outcome.resolve();
  }

  #fail(error: unknown): void {
    this.#settle();
    this.outcome.reject(error);
    this.#hangUp();
  }

  #settle(): void {
    this.#settled = true;
    this.#watchdog.stop();
    this.#exchange.signal.removeEventListener("abort", this.#onAbort);
  }

  #hangUp(): void {
    this.#controller?.abort(new Error("The response is no longer wanted."));
  }
}
