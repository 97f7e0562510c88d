// What is asked of the targets.
import type { Script } from "./script.ts";

/** The sizes that flags can change. */
export interface Sizes {
  tokens: number;
  rounds: number;
  history: number;
  streams: number;
}

export interface Workload extends Pick<Script, "tokens" | "rounds" | "rate"> {
  /** Messages already in the conversation. */
  history: number;
  /** Runs started at once; 0 makes runs one after another. */
  streams: number;
}

export const SHORT: Workload = { tokens: 20, rounds: 0, rate: 0, history: 0, streams: 0 };

export function workloads({
  tokens,
  rounds,
  history,
  streams,
}: Sizes): Record<WorkloadName, Workload> {
  return {
    short: SHORT,
    text: { ...SHORT, tokens },
    tools: { ...SHORT, rounds },
    thread: { ...SHORT, history },
    streams: { ...SHORT, tokens: 250, rate: 50, streams },
  };
}

export type WorkloadName = "short" | "text" | "tools" | "thread" | "streams";
