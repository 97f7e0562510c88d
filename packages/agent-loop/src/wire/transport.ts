// Carries the `openai` package's requests over kept-alive sockets. A body goes straight from the
// socket to its reader: web streams would cost more than everything else in a model call.
import http from "node:http";
import https from "node:https";
import { ProviderFailure, unreachable } from "./errors.ts";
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

const agents = {
  http: new http.Agent({ keepAlive: true }),
  https: new https.Agent({ keepAlive: true }),
};

/**
 * Resolves when the body is over, cleanly or not: only its reader can tell whether it was whole.
 * Any status but 2xx rejects with a ProviderFailure, so a redirect is never followed.
 */
export function send(url: string, init: RequestInit, exchange: Exchange): Promise<void> {
  const { reader, signal, deadlines } = exchange;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const options = { method: init.method, headers: Object.fromEntries(init.headers as Headers) };
    const request = url.startsWith("https:")
      ? https.request(url, { ...options, agent: agents.https })
      : http.request(url, { ...options, agent: agents.http });
    const watchdog = new Watchdog(deadlines, fail);
    let answered = false;
    let over = false;

    function release(): void {
      over = true;
      watchdog.stop();
      signal.removeEventListener("abort", onAbort);
    }

    function fail(error: unknown): void {
      release();
      request.destroy();
      reject(error);
    }

    function onAbort(): void {
      fail(signal.reason);
    }

    function succeed(): void {
      release();
      resolve();
    }

    function readBody(response: http.IncomingMessage): void {
      let drain: NodeJS.Timeout | undefined;
      response.on("data", (text: string) => {
        if (over) return;
        try {
          const state = reader.read(text);
          if (state === "progress" && !over) watchdog.progress();
          if (state !== "done") return;
          drain = setTimeout(() => request.destroy(), DRAIN_MS).unref();
          succeed();
        } catch (error) {
          fail(error);
        }
      });
      response.on("close", () => {
        clearTimeout(drain);
        succeed();
      });
    }

    function readFailure(response: http.IncomingMessage, status: number): void {
      let body = "";
      const report = (): void => fail(new ProviderFailure(status, body, response.headers));
      response.on("data", (text: string) => {
        body += text.slice(0, MAX_ERROR_BODY_LENGTH - body.length);
        if (body.length === MAX_ERROR_BODY_LENGTH) report();
      });
      response.on("close", report);
    }

    signal.addEventListener("abort", onAbort);
    request.on("error", (error) => {
      if (!answered) fail(unreachable(error));
    });
    request.on("response", (response) => {
      answered = true;
      response.setEncoding("utf8");
      const status = response.statusCode!;
      if (status < 300) readBody(response);
      else readFailure(response, status);
    });
    request.end(init.body as string | undefined);
  });
}
