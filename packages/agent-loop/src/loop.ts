// Asks the model, runs the tools that it calls, and repeats. All progress is in the host's messages.
import { Asker } from "./asker.ts";
import type { LoopHost, LoopOptions } from "./host.ts";
import type { CallPart, Message, ResultPart } from "./messages.ts";
import type { Reply } from "./model.ts";
import { callsOf, pendingCalls } from "./parts.ts";
import { cut, formatCount } from "./text.ts";

export type LoopOutcome =
  /** `atLimit`: it had used all its rounds, and was told to answer. */
  | { type: "answered"; reply: Reply; atLimit: boolean }
  | { type: "round-limit"; reply: Reply }
  /** Some calls wait for a person. The host has not been given the others' results yet. */
  | { type: "waiting"; results: ResultPart[] };

const MAX_RESULT_LENGTH = 128_000;

/** Rejects with a ModelError, the signal's reason or the host's own error. */
export async function runLoop(host: LoopHost, options: LoopOptions): Promise<LoopOutcome> {
  const asker = new Asker(host, options);
  for (;;) {
    const pending = pendingCalls(host.messages());
    if (pending.length > 0) {
      const results = await runCalls(host, pending, options.signal);
      if (results.length < pending.length) return { type: "waiting", results };
      await host.saveResults(results);
    }

    const path = host.messages();
    const mustAnswer = roundsSinceUser(path) >= options.maxRounds();
    const reply = await asker.ask(path, mustAnswer);
    if (callsOf(reply).length === 0) return { type: "answered", reply, atLimit: mustAnswer };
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

/** When one call rejects, the others end first. An abort keeps what is done, and waits for none. */
async function runCalls(
  host: LoopHost,
  calls: CallPart[],
  signal: AbortSignal,
): Promise<ResultPart[]> {
  signal.throwIfAborted();
  const ended = Promise.withResolvers<unknown>();
  signal.addEventListener("abort", ended.resolve);
  const results: ResultPart[][] = calls.map(() => []);
  const running = calls.map(async (call, index) => {
    const outcome = await host.callTool(call);
    // What comes after a stop may say only that the call was cancelled, though it took effect.
    if (outcome === "waiting" || signal.aborted) return;
    const text = outcome.lasting ? outcome.text : limitResult(outcome.text);
    results[index] = [{ type: "result", callId: call.id, ...outcome, text }];
  });
  void Promise.allSettled(running).then(ended.resolve);
  await ended.promise;
  signal.removeEventListener("abort", ended.resolve);

  const finished = results.flat();
  if (signal.aborted && finished.length > 0) await host.saveResults(finished);
  signal.throwIfAborted();
  await Promise.all(running);
  return finished;
}

function limitResult(text: string): string {
  if (text.length <= MAX_RESULT_LENGTH) return text;
  const kept = cut(text, MAX_RESULT_LENGTH);
  const share = `${formatCount(kept.length)} of ${formatCount(text.length)}`;
  return `${kept}\n\n[This result was cut: these are the first ${share} characters.]`;
}
