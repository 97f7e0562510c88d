import type { EntitySchema } from "@mikro-orm/core";
import type { Logger } from "pino";
import { CounterRow, Counters } from "./counters.ts";
import { type Database, openDatabase } from "./database.ts";
import { migrate } from "./migrate.ts";
import type { AuditWriter } from "./operation.ts";
import { Vault } from "./secrets.ts";
import { Signals } from "./signals.ts";

export interface PlatformOptions {
  databaseUrl: string;
  secretKey: string;
  log: Logger;
  entities: EntitySchema[];
  audit: AuditWriter;
}

/** What every feature stands on. There is one for each running server. */
export interface Platform {
  database: Database;
  signals: Signals;
  counters: Counters;
  vault: Vault;
  log: Logger;
  audit: AuditWriter;
  beforeClose(step: () => Promise<void>): void;
  close(): Promise<void>;
}

export async function openPlatform(options: PlatformOptions): Promise<Platform> {
  const { databaseUrl, secretKey, log, entities, audit } = options;
  await using opened = new AsyncDisposableStack();
  const database = await openDatabase(databaseUrl, [CounterRow, ...entities], log);
  opened.defer(() => database.close());
  await migrate(database);

  const signals = opened.adopt(new Signals(databaseUrl, log), (started) => started.close());
  await signals.connect();
  const counters = new Counters(database, signals, log);
  await counters.read();

  const kept = opened.move();
  const vault = new Vault(secretKey);
  return {
    database,
    signals,
    counters,
    vault,
    log,
    audit,
    beforeClose: (step) => kept.defer(step),
    close: () => kept.disposeAsync(),
  };
}

/** State that a feature keeps for each platform, such as a cache. It is made on first use. */
export function perPlatform<State>(
  create: (platform: Platform) => State,
): (platform: Platform) => State {
  const states = new WeakMap<Platform, State>();
  return (platform) => {
    if (!states.has(platform)) states.set(platform, create(platform));
    return states.get(platform)!;
  };
}
