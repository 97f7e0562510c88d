// Two numbers in the database that every change to access or to configuration raises. Whatever is
// cached is keyed by them, so it is never used after a statement has shown them to be higher.
import { defineEntity, p } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import type { Logger } from "pino";
import type { Database } from "./database.ts";
import { RECONNECTED, type Signals } from "./signals.ts";

export const CounterRow = defineEntity({
  name: "CounterRow",
  tableName: "counters",
  properties: {
    id: p.boolean().primary(),
    access: p.bigint("number"),
    config: p.bigint("number"),
  },
});

export type CounterName = "access" | "config";

/** As pg returns a bigint, or as a signal carries it. */
export type CounterValues = Record<CounterName, string | number>;

const READ = { name: "read-counters", text: "select access, config from counters" };
const OVERTAKE = {
  name: "overtake-counters",
  text: `update counters set access = greatest(access, $1) + 1, config = greatest(config, $2) + 1
         returning access, config`,
};
const TOPIC = "counters";

export class Counters {
  /** The highest values that this server has seen. */
  access = 0;
  config = 0;
  readonly #watchers = new Set<() => void>();
  readonly #database: Database;
  readonly #signals: Signals;

  constructor(database: Database, signals: Signals, log: Logger) {
    this.#database = database;
    this.#signals = signals;
    signals.on<CounterValues>(TOPIC, (values) => this.observe(values));
    signals.on(RECONNECTED, () => {
      this.#overtake().catch((error: Error) => log.error(`Restart this server: ${error.message}`));
    });
  }

  /** A database that was away may be back from a backup, with counters lower than those seen. */
  async #overtake(): Promise<void> {
    const [values] = await this.#database.query<CounterValues>(OVERTAKE, [
      this.access,
      this.config,
    ]);
    this.observe(values!);
  }

  /** Rises whenever either does. */
  get both(): number {
    return this.access + this.config;
  }

  observe(values: CounterValues): void {
    const before = this.access;
    this.access = Math.max(this.access, Number(values.access));
    this.config = Math.max(this.config, Number(values.config));
    if (this.access > before) for (const watcher of this.#watchers) watcher();
  }

  /** Returns the way to stop watching. */
  watchAccess(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  async read(): Promise<void> {
    const [values] = await this.#database.query<CounterValues>(READ);
    this.observe(values!);
  }

  /** The last step of a transaction, as it locks the row. Observe the result after the commit. */
  async raise(em: EntityManager, names: ReadonlySet<CounterName>): Promise<CounterValues> {
    const [values] = await em.execute<CounterValues[]>(
      "update counters set access = access + ?, config = config + ? returning access, config",
      [Number(names.has("access")), Number(names.has("config"))],
    );
    await this.#signals.send(em, TOPIC, values);
    return values!;
  }
}
