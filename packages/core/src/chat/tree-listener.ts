// The events of all of a run's subagents in one stream, since a browser has few connections.
import { notFound } from "@cadre/rules";
import type { Platform } from "../platform/index.ts";
import { Run } from "./entities.ts";
import { type RunEvent, START } from "./events.ts";
import { Listener, loadRunState, topicOf } from "./listener.ts";
import { runner } from "./runner.ts";

/** A run signals each new subagent, and its end if it had one. This covers the rest. */
const POLL_MS = 3_000;

export interface SubagentEvent {
  run: Pick<Run, "id" | "parentRunId" | "parentCallId">;
  event: RunEvent;
}

interface Read {
  run: Run;
  listener: Listener;
  result: PromiseSettledResult<IteratorResult<RunEvent>>;
}

export class TreeListener implements AsyncIterableIterator<SubagentEvent> {
  readonly #platform: Platform;
  readonly #rootId: string;
  readonly #leaveTopic: () => void;
  readonly #known = new Set<string>();
  readonly #open = new Set<Listener>();
  /** At most one for each listener, which is asked again only once that has been taken. */
  readonly #reads: Read[] = [];
  #mustLook = true;
  #rootHasEnded = false;
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor(platform: Platform, rootId: string) {
    this.#platform = platform;
    this.#rootId = rootId;
    const look = (): void => {
      this.#mustLook = true;
      this.#wake?.();
    };
    const [leave, poll] = [platform.signals.on(topicOf(rootId), look), setInterval(look, POLL_MS)];
    this.#leaveTopic = () => {
      leave();
      clearInterval(poll);
    };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<SubagentEvent>> {
    try {
      return await this.#next();
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  async #next(): Promise<IteratorResult<SubagentEvent>> {
    while (!this.#isClosed) {
      if (this.#mustLook) {
        await this.#look();
        continue;
      }
      const read = this.#reads.shift();
      if (read) {
        const { run, listener, result } = read;
        if (result.status === "rejected") throw result.reason;
        if (result.value.done) {
          this.#open.delete(listener);
          continue;
        }
        this.#read(run, listener);
        return { value: { run, event: result.value.value }, done: false };
      }
      if (this.#rootHasEnded && this.#open.size === 0) break;
      await new Promise<void>((wake) => (this.#wake = wake));
    }
    return this.return();
  }

  async return(): Promise<IteratorResult<SubagentEvent>> {
    this.#isClosed = true;
    this.#leaveTopic();
    this.#wake?.();
    await Promise.all([...this.#open].map((listener) => listener.return()));
    return { value: undefined, done: true };
  }

  async #look(): Promise<void> {
    this.#mustLook = false;
    const platform = this.#platform;
    const em = platform.database.fork();
    // The root is read first, so that one that has ended has no subagent still to come.
    const root = await em.findOne(Run, this.#rootId);
    if (!root) throw notFound("run");
    this.#rootHasEnded = Boolean(root.finishedAt);
    const fresh = { rootRunId: this.#rootId, id: { $nin: [...this.#known] } };
    for (const run of await em.find(Run, fresh, { orderBy: { id: "asc" } })) {
      const state = runner(platform).feedOf(run) ?? (await loadRunState(platform, run));
      if (this.#isClosed) return;
      const listener = new Listener({ platform, runId: run.id, state, cursor: START });
      this.#known.add(run.id);
      this.#open.add(listener);
      this.#read(run, listener);
    }
  }

  #read(run: Run, listener: Listener): void {
    void Promise.allSettled([listener.next()]).then(([result]) => {
      this.#reads.push({ run, listener, result });
      this.#wake?.();
    });
  }
}
