// Keeps the stored lists fresh, so that no run waits for one, and leaves servers that are gone.
import { setTimeout as pause } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { perPlatform, type Platform, type Statement } from "../platform/index.ts";
import type { Route } from "./credentials.ts";
import { refreshTools } from "./listing.ts";
import { sessions } from "./sessions.ts";
import { listHolderOf } from "./settings.ts";

const SWEEP_MS = 5 * 60_000;
const WATCH_MS = 500;
/** Each change empties every cache of plans, so a chatty server is asked no more often than this. */
const REST_MS = 5_000;

/** Taking a list puts its time off, so that no other replica takes it too. */
const TAKE_STALE_SHARED: Statement = {
  name: "take-stale-shared-tool-lists",
  text: `update server_tool_lists set stale_at = now() + interval '5 minutes'
         where (server_id, holder_id) in (
           select server_id, holder_id from server_tool_lists list join shareables on id = server_id
           where stale_at < now() and holder_id = server_id
             and transport = 'HTTP' and enabled and trashed_at is null
           order by stale_at limit 50 for update of list skip locked)
         returning server_id`,
};

const TAKE_IF_STALE: Statement = {
  name: "take-tool-list-if-stale",
  text: `update server_tool_lists set stale_at = now() + interval '5 minutes'
         where server_id = $1 and holder_id = $2 and stale_at < now() returning server_id`,
};

const STILL_LIVE: Statement = {
  name: "servers-still-live",
  text: "select id from shareables where id = any($1) and enabled and trashed_at is null",
};

class Upkeep {
  readonly #platform: Platform;
  readonly #ending = new AbortController();
  readonly #tasks = new Set<Promise<unknown>>();
  /** Lists that were just fetched, and whether each is wanted again. */
  readonly #resting = new Map<string, boolean>();
  readonly #lookedAt = new LRUCache<string, true>({ max: 10_000, ttl: SWEEP_MS });
  #timers: NodeJS.Timeout[] = [];
  #lastWatched = "";

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  start(): void {
    sessions(this.#platform).onToolsChanged = (route) => this.relist(route);
    this.#timers = [
      setInterval(() => this.#inBackground(() => this.sweep()), SWEEP_MS).unref(),
      setInterval(() => this.#inBackground(() => this.#leaveDeadServers()), WATCH_MS).unref(),
    ];
  }

  /** Whichever replica switched one off. The database is asked only after something has changed. */
  async #leaveDeadServers(): Promise<void> {
    const { counters, database } = this.#platform;
    const pool = sessions(this.#platform);
    const { serverIds } = pool;
    const watched = `${counters.config} ${serverIds.join()}`;
    if (watched === this.#lastWatched) return;
    this.#lastWatched = watched;
    if (serverIds.length === 0) return;
    const rows = await database.query<{ id: string }>(STILL_LIVE, [serverIds]);
    const live = new Set(rows.map(({ id }) => id));
    for (const id of serverIds) if (!live.has(id)) pool.drop(id);
  }

  /** Also gives a server that was down another try. Commands and people's own lists wait for use. */
  async sweep(): Promise<void> {
    const stale = await this.#platform.database.query<{ server_id: string }>(TAKE_STALE_SHARED);
    await Promise.all(
      stale.map(({ server_id: id }) => refreshTools(this.#platform, id, id, { isUpkeep: true })),
    );
  }

  relist(route: Route): void {
    const { server, personId } = route;
    const key = `${server.id} ${listHolderOf(server, personId)}`;
    const isResting = this.#resting.has(key);
    this.#resting.set(key, true);
    if (isResting) return;
    this.#inBackground(async () => {
      try {
        // Only while a connection lasts, or a chatty server would be reopened for ever.
        while (this.#resting.get(key) && sessions(this.#platform).isOpen(route)) {
          this.#resting.set(key, false);
          await refreshTools(this.#platform, server.id, personId, { isUpkeep: true });
          await pause(REST_MS, undefined, { signal: this.#ending.signal, ref: false });
        }
      } finally {
        this.#resting.delete(key);
      }
    });
  }

  relistIfStale(route: Route): void {
    const key = [route.server.id, listHolderOf(route.server, route.personId)];
    if (this.#lookedAt.has(key.join())) return;
    this.#lookedAt.set(key.join(), true);
    this.#inBackground(async () => {
      const taken = await this.#platform.database.query(TAKE_IF_STALE, key);
      if (taken.length > 0) this.relist(route);
    });
  }

  #inBackground(work: () => Promise<void>): void {
    const { signal } = this.#ending;
    if (signal.aborted) return;
    const task = work().catch((error: unknown) => {
      if (!signal.aborted) this.#platform.log.warn({ err: error }, "Upkeep of servers failed");
    });
    this.#tasks.add(task);
    void task.then(() => this.#tasks.delete(task));
  }

  async end(): Promise<void> {
    this.#ending.abort();
    for (const timer of this.#timers) clearInterval(timer);
    await sessions(this.#platform).end();
    await Promise.all(this.#tasks);
  }
}

export const upkeep = perPlatform((platform) => new Upkeep(platform));
