import { setTimeout as sleep } from "node:timers/promises";
import { ModelError } from "./model.ts";

export const RETRY_DELAYS_MS: readonly number[] = [500, 2_000];

/** Someone is waiting for the answer, so a provider that asks for more gets no retry. */
const MAX_RETRY_AFTER_MS = 30_000;

/** How long to wait before the next attempt, or undefined when there should be none. */
export function retryDelay(error: unknown, plannedMs: number | undefined): number | undefined {
  if (!(error instanceof ModelError) || !error.retryable || plannedMs === undefined) return;
  const askedMs = error.retryAfterMs;
  if (askedMs === undefined) return plannedMs * (0.75 + Math.random() / 2);
  if (askedMs > MAX_RETRY_AFTER_MS) return;
  return askedMs + (plannedMs * Math.random()) / 2;
}

/** Rejects with the signal's own reason, which Node's timers would wrap. */
export async function wait(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}
