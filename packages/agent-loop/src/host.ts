// What the loop needs from whoever runs it.
import type { CallPart, Message, ResultPart } from "./messages.ts";
import type { LoadFile, Model, ModelCall, Reply, ToolSpec } from "./model.ts";

export interface Round {
  model: Model;
  system: string;
  tools: readonly ToolSpec[];
}

export type CallOutcome = Omit<ResultPart, "type" | "callId">;

export interface LoopHost {
  /** The stored path, which is the loop's whole state. It must reflect each save. */
  messages(): readonly Message[];
  /** Before every model call, retries included. */
  prepareRound(): Promise<Round>;
  onDelta(type: "text" | "reasoning", text: string): void;
  /** A model call that had sent deltas starts again, so they no longer count. */
  onRetry(): void;
  /** After every request to a model, failed ones too. A run's usage is the sum of theirs. */
  onModelCall?(call: ModelCall): void;
  loadFile?: LoadFile;
  /** Stores an assistant message with calls, before any of them runs. */
  saveCalls(reply: Reply): Promise<void>;
  /** The gate. A refusal is a result; a rejection ends the loop. */
  callTool(call: CallPart): Promise<CallOutcome | "waiting">;
  /** Stores one tool message, with the results in the order of their calls. */
  saveResults(results: ResultPart[]): Promise<void>;
}

export interface LoopOptions {
  /** Asked before each round, since an agent can be changed while it runs. */
  maxRounds: () => number;
  signal: AbortSignal;
  /** One entry for each retry of a model call. */
  retryDelaysMs?: readonly number[];
}
