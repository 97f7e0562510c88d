// What a serving process does for runs that no request is tending.
import { LIVE_SERVERS_SQL, type Platform } from "../platform/index.ts";
import { CANCELLED, EXPIRED, INTERRUPTED } from "./endings.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { resume } from "./resume.ts";
import { runner } from "./runner.ts";
import { seize, seizeAbandoned, seizeBelow } from "./seize.ts";

export const STOP_TOPIC = "stop-run";
const SWEEP_MS = 5_000;

/** Only the server that took the answer hears it, so that servers do not race for the run. */
export function answersTopic({ signals }: Platform): string {
  return `answered ${signals.serverId}`;
}

type Need = "suspect" | "expired" | "answered" | "abandoned";

const RUNS_IN_NEED = {
  name: "runs-in-need",
  text: `
    select id, case
      when status = 'RUNNING' then 'suspect' when deadline is null then 'answered' else 'expired'
    end as need
    from runs, lateral (
      select min(expires_at) as deadline from tool_requests
      where run_id = runs.id and status = 'PENDING'
    ) as requests
    where finished_at is null and parent_run_id is null and case status
      when 'RUNNING' then server_id = $1 or server_id not in (${LIVE_SERVERS_SQL})
      else deadline is null or deadline < now()
    end
    union all
    select id, 'abandoned' from runs below
    where finished_at is null and parent_run_id is not null
      and (select finished_at from runs where id = below.parent_run_id) is not null`,
};

async function sweep(platform: Platform): Promise<void> {
  const { database, signals } = platform;
  const runs = await database.query<{ id: string; need: Need }>(RUNS_IN_NEED, [signals.serverId]);
  const idsWith = (wanted: Need): string[] =>
    runs.filter(({ need }) => need === wanted).map(({ id }) => id);

  const orphans = idsWith("suspect").filter((id) => !runner(platform).driverOf(id));
  if (orphans.length > 0) await seize(platform, orphans, INTERRUPTED, "RUNNING");
  const expired = idsWith("expired");
  if (expired.length > 0) await seize(platform, expired, EXPIRED, "WAITING");
  const abandoned = idsWith("abandoned");
  if (abandoned.length > 0) await seizeAbandoned(platform, abandoned);
  for (const id of idsWith("answered")) await resume(platform, id);
}

/** Returns the way to stop, which also ends the runs that this server drives. */
export async function startRunning(platform: Platform): Promise<() => Promise<void>> {
  const { signals, counters, log } = platform;
  signals.on<string>(STOP_TOPIC, (runId) => void runner(platform).stop(runId));
  signals.on<string>(answersTopic(platform), (runId) => void resume(platform, runId));
  const warn = (error: Error): void => log.warn(`Could not check on runs: ${error.message}`);
  // A subagent's request may be answered before its root waits, or be left over when that ends.
  runner(platform).afterTree = async ({ id, status }) => {
    // Not awaited: an earlier attempt to resume may be waiting for this very function to return.
    if (status === "WAITING") void resume(platform, id);
    else await seizeBelow(platform, id, CANCELLED).catch(warn);
  };
  counters.watchAccess(() => runner(platform).stopRevoked());

  await sweep(platform);
  const sweeps = setInterval(() => void sweep(platform).catch(warn), SWEEP_MS);
  const stopHousekeeping = startHousekeeping(platform);
  return async () => {
    clearInterval(sweeps);
    await Promise.all([runner(platform).close(), stopHousekeeping()]);
  };
}
