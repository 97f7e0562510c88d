// One subscriber's way through a run's events.
import { notFound } from "@cadre/rules";
import type { Platform } from "../platform/index.ts";
import { MessageRow, Run } from "./entities.ts";
import { type Cursor, nextEvent, type RunEvent, type RunState } from "./events.ts";
import { Feed } from "./feed.ts";
import { runner } from "./runner.ts";

/** Of a run that another server drives, only finished messages can be seen, by asking again. */
const POLL_MS = 500;
/** A waiting run signals when it moves, so this is only for a signal that was missed. */
const WAITING_POLL_MS = 10_000;

/** Signalled when a waiting run is taken up, and when a run is ended from outside. */
export function topicOf(runId: string): string {
  return `run ${runId}`;
}

/** No stored message changes, so those that are `known` are not read again. */
export async function loadRunState(
  { database }: Platform,
  run: Run,
  known: RunState["messages"] = [],
): Promise<RunState> {
  // Read after the run, so that an ended run never lacks its last message.
  const later = { runId: run.id, position: { $gte: known.length } };
  const added = await database.fork().find(MessageRow, later, { orderBy: { position: "asc" } });
  const { error = null, reachedRoundLimit } = run;
  const ending = run.finishedAt ? { error, reachedRoundLimit } : undefined;
  return { conversationId: run.conversationId, messages: [...known, ...added], ending };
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
  #leaveFeed: (() => void) | undefined;
  #leaveTopic: (() => void) | undefined;
  #mayHaveMoved = true;
  #pauseMs = POLL_MS;
  #state: RunState;
  #cursor: Cursor;
  #wake: (() => void) | undefined;

  constructor({ platform, runId, state, cursor }: Listening) {
    this.#platform = platform;
    this.#runId = runId;
    this.#state = state;
    this.#cursor = cursor;
    this.#follow(state);
  }

  #follow(state: RunState): void {
    this.#leaveFeed?.();
    this.#state = state;
    this.#leaveFeed = state instanceof Feed ? state.listen(() => this.#wake?.()) : undefined;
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
      const isFed = this.#state instanceof Feed && !this.#state.isParked;
      if (isFed) await new Promise<void>((wake) => (this.#wake = wake));
      else await this.#poll();
    }
    return this.return();
  }

  async return(): Promise<IteratorResult<RunEvent>> {
    this.#cursor = "end";
    this.#leaveFeed?.();
    this.#leaveTopic?.();
    this.#wake?.();
    return { value: undefined, done: true };
  }

  async #poll(): Promise<void> {
    this.#leaveTopic ??= this.#platform.signals.on(topicOf(this.#runId), () => {
      this.#mayHaveMoved = true;
      this.#wake?.();
    });
    if (!this.#mayHaveMoved) await this.#pause();
    this.#mayHaveMoved = false;
    if (this.#cursor === "end") return;

    const run = await this.#platform.database.fork().findOne(Run, this.#runId);
    if (!run) throw notFound("run");
    this.#pauseMs = run.status === "WAITING" ? WAITING_POLL_MS : POLL_MS;
    const feed = runner(this.#platform).feedOf(run);
    this.#follow(feed ?? (await loadRunState(this.#platform, run, [...this.#state.messages])));
  }

  async #pause(): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#wake = resolve;
    const timer = setTimeout(resolve, this.#pauseMs);
    await promise;
    clearTimeout(timer);
  }
}
