// One subscriber's way through a run's events.
import { notFound } from "@cadre/rules";
import type { Platform } from "../platform/index.ts";
import { MessageRow, Run } from "./entities.ts";
import { type Cursor, nextEvent, type RunEvent, type RunState } from "./events.ts";
import { Feed } from "./feed.ts";

/** Of a run that another server drives, only finished messages can be seen, by asking again. */
const POLL_MS = 500;

export async function loadRunState({ database }: Platform, run: Run): Promise<RunState> {
  // Read after the run, so that an ended run never lacks its last message.
  const messages = await database
    .fork()
    .find(MessageRow, { runId: run.id }, { orderBy: { position: "asc" } });
  const ending = run.finishedAt ? { error: run.error ?? null } : undefined;
  return { conversationId: run.conversationId, messages, ending };
}

export interface Listening {
  platform: Platform;
  runId: string;
  state: RunState;
  cursor: Cursor;
}

/** Not a generator, which could not be ended while it waits for the next event. */
export class Listener implements AsyncIterableIterator<RunEvent> {
  readonly #platform: Platform;
  readonly #runId: string;
  readonly #stopListening: (() => void) | undefined;
  #state: RunState;
  #cursor: Cursor;
  #wake: (() => void) | undefined;

  constructor({ platform, runId, state, cursor }: Listening) {
    this.#platform = platform;
    this.#runId = runId;
    this.#state = state;
    this.#cursor = cursor;
    this.#stopListening = state instanceof Feed ? state.listen(() => this.#wake?.()) : undefined;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<RunEvent>> {
    while (this.#cursor !== "end") {
      const step = nextEvent(this.#state, this.#cursor);
      if (step) {
        this.#cursor = step.cursor;
        return { value: step.event, done: false };
      }
      if (this.#stopListening) await new Promise<void>((wake) => (this.#wake = wake));
      else await this.#poll();
    }
    return this.return();
  }

  async return(): Promise<IteratorResult<RunEvent>> {
    this.#cursor = "end";
    this.#stopListening?.();
    this.#wake?.();
    return { value: undefined, done: true };
  }

  async #poll(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (this.#cursor === "end") return;
    const run = await this.#platform.database.fork().findOne(Run, this.#runId);
    if (!run) throw notFound("run");
    this.#state = await loadRunState(this.#platform, run);
  }
}
