// The runs that this server drives, and the sweep that ends those whose server is gone.
import { Refusal } from "@cadre/rules";
import { raw } from "@mikro-orm/core";
import { LRUCache } from "lru-cache";
import { LIVE_SERVERS_SQL, perPlatform, type Platform } from "../platform/index.ts";
import type { Driver } from "./driver.ts";
import { CANCELLED, INTERRUPTED, statusOf } from "./endings.ts";
import { Run, type RunError } from "./entities.ts";
import type { Feed } from "./feed.ts";

export const STOP_TOPIC = "stop-run";
const SWEEP_MS = 5_000;

/** A short run is over before its caller has subscribed. This spares them the database. */
const LINGERING = { max: 200, ttl: 10_000 };

const SUSPECT_RUNS = {
  name: "suspect-runs",
  text: `
    select id from runs
    where finished_at is null and parent_run_id is null and status = 'RUNNING'
      and (server_id = $1 or server_id not in (${LIVE_SERVERS_SQL}))`,
};

interface Going {
  driver: Driver;
  ended: Promise<void>;
}

export interface LocalRun {
  userId: string;
  feed: Feed;
}

class Runner {
  readonly #platform: Platform;
  readonly #going = new Map<string, Going>();
  readonly #justEnded = new LRUCache<string, LocalRun>(LINGERING);
  #sweeps: NodeJS.Timeout | undefined;
  #closing = false;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async open(): Promise<void> {
    const { signals, counters, log } = this.#platform;
    signals.on<string>(STOP_TOPIC, (runId) => void this.stop(runId));
    counters.watchAccess(() => {
      for (const { driver } of this.#going.values()) void driver.stopIfRevoked();
    });
    await this.#sweep();
    const sweep = (): Promise<void> =>
      this.#sweep().catch((error: Error) => log.warn(`Could not check on runs: ${error.message}`));
    this.#sweeps = setInterval(sweep, SWEEP_MS);
  }

  /** The run is listed before it is stored, so that a sweep never takes it for an orphan. */
  start(driver: Driver, store: () => Promise<boolean>): Promise<boolean> {
    if (this.#closing) throw new Refusal("UNAVAILABLE", "The server is stopping. Try again.");
    const { id, userId } = driver.run;
    const stored = store();
    const drive = async (): Promise<void> => {
      if (await stored.catch(() => false)) {
        await driver.drive();
        this.#justEnded.set(id, { userId, feed: driver.feed });
      }
      this.#going.delete(id);
    };
    this.#going.set(id, { driver, ended: drive() });
    return stored;
  }

  find(runId: string): LocalRun | undefined {
    const driver = this.#going.get(runId)?.driver;
    return driver ? { userId: driver.run.userId, feed: driver.feed } : this.#justEnded.get(runId);
  }

  /** Resolves once it has ended; to false if this server does not drive it. */
  async stop(runId: string, reason: RunError = CANCELLED): Promise<boolean> {
    const going = this.#going.get(runId);
    going?.driver.stop(reason);
    await going?.ended;
    return Boolean(going);
  }

  /** So that nothing of a deleted conversation can be read from memory. */
  forget(conversationId: string): void {
    const runs = [...this.#justEnded].filter(
      ([, { feed }]) => feed.conversationId === conversationId,
    );
    for (const [runId] of runs) this.#justEnded.delete(runId);
  }

  async close(): Promise<void> {
    this.#closing = true;
    clearInterval(this.#sweeps);
    await Promise.all([...this.#going.keys()].map((runId) => this.stop(runId, INTERRUPTED)));
  }

  async #sweep(): Promise<void> {
    const { database, signals } = this.#platform;
    const suspects = await database.query<{ id: string }>(SUSPECT_RUNS, [signals.serverId]);
    const orphans = suspects.map(({ id }) => id).filter((id) => !this.#going.has(id));
    if (orphans.length > 0) await seize(this.#platform, orphans, INTERRUPTED);
  }
}

export const runner = perPlatform((platform) => new Runner(platform));

/** Ends runs over their server's head. Should it still be alive, its next write is refused. */
export async function seize(platform: Platform, ids: string[], error: RunError): Promise<void> {
  await platform.database.fork().nativeUpdate(
    Run,
    { id: ids, finishedAt: null },
    {
      status: statusOf(error),
      error,
      finishedAt: new Date(),
      ownerEpoch: raw("owner_epoch + 1"),
    },
  );
}
