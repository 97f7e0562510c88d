// Asks the model, runs the tools that it calls, and repeats. All progress is in the host's messages.
import type { CallPart, Message, ResultPart } from "./messages.ts";
import type { LoadFile, Model, ModelCall, Reply, ToolSpec } from "./model.ts";
import { callsOf, pendingCalls } from "./parts.ts";
import { RETRY_DELAYS_MS, retryDelay, wait } from "./retry.ts";
import { cut, formatCount } from "./text.ts";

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

export type LoopOutcome =
  | { type: "answered"; reply: Reply }
  | { type: "round-limit"; reply: Reply }
  /** Some calls wait for a person. The host has not been given the others' results yet. */
  | { type: "waiting"; results: ResultPart[] };

interface LoopOptions {
  /** Asked before each round, since an agent can be changed while it runs. */
  maxRounds: () => number;
  signal: AbortSignal;
  /** One entry for each retry of a model call. */
  retryDelaysMs?: readonly number[];
}

const MAX_RESULT_LENGTH = 128_000;

const ANSWER_NOW =
  "\n\n[You have used all the tool rounds of this turn. Call no more tools. " +
  "Answer now with what you have, and say what is left undone.]";

/** Rejects with a ModelError, the signal's reason or the host's own error. */
export async function runLoop(host: LoopHost, options: LoopOptions): Promise<LoopOutcome> {
  for (;;) {
    const pending = pendingCalls(host.messages());
    if (pending.length > 0) {
      const results = await runCalls(host, pending, options.signal);
      if (results.length < pending.length) return { type: "waiting", results };
      await host.saveResults(results);
    }

    const path = host.messages();
    const mustAnswer = roundsSinceUser(path) >= options.maxRounds();
    const reply = await ask(host, mustAnswer ? toldToAnswer(path) : path, options);
    if (callsOf(reply).length === 0) return { type: "answered", reply };
    if (mustAnswer) {
      const parts = reply.parts.filter((part) => part.type !== "call");
      return { type: "round-limit", reply: { ...reply, parts } };
    }
    await host.saveCalls(reply);
  }
}

function roundsSinceUser(path: readonly Message[]): number {
  const turn = path.slice(path.findLastIndex(({ role }) => role === "user") + 1);
  return turn.filter(({ role }) => role === "assistant").length;
}

/** The note goes in the last result, as many providers refuse a second system message. */
function toldToAnswer(path: readonly Message[]): readonly Message[] {
  const last = path.at(-1);
  const result = last?.parts.at(-1);
  if (!last || result?.type !== "result") return path;
  const parts = last.parts.with(-1, { ...result, text: result.text + ANSWER_NOW });
  return path.with(-1, { ...last, parts });
}

async function ask(
  host: LoopHost,
  messages: readonly Message[],
  { signal, retryDelaysMs = RETRY_DELAYS_MS }: LoopOptions,
): Promise<Reply> {
  let sentDeltas = false;
  const onDelta: LoopHost["onDelta"] = (type, text) => {
    sentDeltas = true;
    host.onDelta(type, text);
  };

  for (let attempt = 0; ; attempt++) {
    signal.throwIfAborted();
    const { model, system, tools } = await host.prepareRound();
    if (sentDeltas) host.onRetry();
    sentDeltas = false;
    try {
      return await model.reply({ system, tools, messages, signal, onDelta });
    } catch (error) {
      signal.throwIfAborted();
      const delayMs = retryDelay(error, retryDelaysMs[attempt]);
      if (delayMs === undefined) throw error;
      await wait(delayMs, signal);
    }
  }
}

/** When one call rejects, the others end first. Only an abort leaves without waiting for them. */
async function runCalls(
  host: LoopHost,
  calls: CallPart[],
  signal: AbortSignal,
): Promise<ResultPart[]> {
  signal.throwIfAborted();
  const ended = Promise.withResolvers<unknown>();
  signal.addEventListener("abort", ended.resolve);
  const running = calls.map(async (call): Promise<ResultPart[]> => {
    const outcome = await host.callTool(call);
    if (outcome === "waiting") return [];
    const text = outcome.lasting ? outcome.text : limitResult(outcome.text);
    return [{ type: "result", callId: call.id, ...outcome, text }];
  });
  void Promise.allSettled(running).then(ended.resolve);
  await ended.promise;
  signal.removeEventListener("abort", ended.resolve);
  signal.throwIfAborted();
  return (await Promise.all(running)).flat();
}

function limitResult(text: string): string {
  if (text.length <= MAX_RESULT_LENGTH) return text;
  const kept = cut(text, MAX_RESULT_LENGTH);
  const share = `${formatCount(kept.length)} of ${formatCount(text.length)}`;
  return `${kept}\n\n[This result was cut: these are the first ${share} characters.]`;
}
