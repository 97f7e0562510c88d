// The ways in which reaching a server goes wrong. Their messages are fit for a person or a model.
import { addAbortListener } from "node:events";
import { OutboundError } from "../platform/index.ts";
import type { Challenge } from "./entities.ts";

/**
 * What became of the request. NOT_RUN: it was never sent, or was turned down. FORGOTTEN: the same,
 * because the server no longer knows the connection. DECLINED: the server read it and answered with
 * an error. UNKNOWN: it may have run.
 */
export type Fate = "NOT_RUN" | "FORGOTTEN" | "DECLINED" | "UNKNOWN";

export class ServerFailure extends Error {
  readonly fate: Fate;
  /** The end of what a command wrote to stderr. It is for the server's editors. */
  output = "";

  constructor(fate: Fate, message: string) {
    super(message);
    this.fate = fate;
  }

  reworded(message: string, output: string): ServerFailure {
    return Object.assign(new ServerFailure(this.fate, message), { output });
  }
}

/** The server turned the request down for its credentials. */
export class Unauthorized extends ServerFailure {
  readonly challenge: Challenge;
  /** The token is good but gives too little, so refreshing it would not help. */
  readonly lacksScope: boolean;

  constructor(message: string, challenge: Challenge = {}, lacksScope = false) {
    super("NOT_RUN", message);
    this.challenge = challenge;
    this.lacksScope = lacksScope;
  }

  override reworded(message: string): Unauthorized {
    return new Unauthorized(message, this.challenge, this.lacksScope);
  }
}

const NOT_SENT = ["NOT_PUBLIC", "BAD_ADDRESS", "UNREACHABLE"];

/** Looks through the errors that a library has wrapped around Cadre's own. */
export function knownFailure(error: unknown): ServerFailure | undefined {
  if (error instanceof ServerFailure) return error;
  if (error instanceof OutboundError) {
    const advice = " Only someone with the permission mcpServer:private can point a server there.";
    const message = error.message + (error.reason === "NOT_PUBLIC" ? advice : "");
    return new ServerFailure(NOT_SENT.includes(error.reason) ? "NOT_RUN" : "UNKNOWN", message);
  }
  if (!(error instanceof Error)) return undefined;
  if (error.name === "TimeoutError")
    return new ServerFailure("UNKNOWN", "It did not answer in time.");
  return knownFailure(error.cause);
}

/** Stops waiting, and leaves the work to whoever else wants it. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const aborted = Promise.withResolvers<never>();
  const listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  return Promise.race([work, aborted.promise]).finally(() => listener[Symbol.dispose]());
}
