// A refresh token may be good for one use, so of all calls on all replicas only one exchanges it.
import { setTimeout as pause } from "node:timers/promises";
import type { Platform } from "../platform/index.ts";
import { type McpServer, ServerSecret } from "./entities.ts";
import { Unauthorized } from "./failures.ts";
import { ERRAND_TIMEOUT_MS } from "./fetching.ts";
import type { Keeper } from "./secrets.ts";

/** A lease and not a lock, which would hold a database connection through a network call. */
const LEASE_MS = ERRAND_TIMEOUT_MS + 10_000;
const POLL_MS = 100;

/** Resolves once the grant that `keeper` holds has been replaced or, if it is dead, removed. */
export async function refreshGrant(
  platform: Platform,
  server: McpServer,
  keeper: Keeper,
  holderId: string,
): Promise<void> {
  const { refresh } = await import("./oauth.ts");
  const em = platform.database.fork();
  const row = keeper.asLoaded(holderId, "grant")!;
  const takeLease = (): Promise<number> =>
    em.nativeUpdate(
      ServerSecret,
      { ...row, $or: [{ busyUntil: null }, { busyUntil: { $lt: new Date() } }] },
      { busyUntil: new Date(Date.now() + LEASE_MS) },
    );
  while ((await takeLease()) === 0) {
    if ((await em.count(ServerSecret, row)) === 0) return;
    await pause(POLL_MS);
  }

  try {
    const grant = await refresh(server, keeper.get(holderId, "grant")!);
    const sealed = keeper.seal(holderId, "grant", grant);
    await em.nativeUpdate(ServerSecret, row, { sealed, busyUntil: null });
  } catch (error) {
    if (error instanceof Unauthorized) {
      await em.nativeDelete(ServerSecret, row);
      return;
    }
    await em.nativeUpdate(ServerSecret, row, { busyUntil: null });
    throw error;
  }
}
