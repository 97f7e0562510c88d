// Takes up a waiting run whose requests have all been answered, at the calls that asked.
import { Refusal } from "@cadre/rules";
import { planRun } from "../agents/index.ts";
import { perPlatform, type Platform } from "../platform/index.ts";
import { Driver } from "./driver.ts";
import { errorOfFailure } from "./endings.ts";
import { Conversation, Run, ToolRequest } from "./entities.ts";
import { loadPath } from "./history.ts";
import { topicOf } from "./listener.ts";
import { runner } from "./runner.ts";
import { seize } from "./seize.ts";
import { planRequestOf } from "./settings.ts";
import { loadTree } from "./tree.ts";

const CLAIM = {
  name: "claim-run",
  text: `
    update runs set status = 'RUNNING', server_id = $3, owner_epoch = $2
    where id = $1 and owner_epoch = $2 - 1 and status = 'WAITING'
    returning id`,
};

/** By run: this server's attempts wait for each other, and other servers' lose at the claim. */
const attempts = perPlatform(() => new Map<string, Promise<void>>());

/** It never rejects: the next sweep tries again. */
export async function resume(platform: Platform, runId: string): Promise<void> {
  const attempt = Promise.resolve(attempts(platform).get(runId))
    .then(() => resumeIfAnswered(platform, runId))
    .catch((error: Error) => platform.log.warn(`Could not take up a run: ${error.message}`));
  attempts(platform).set(runId, attempt);
  await attempt;
  if (attempts(platform).get(runId) === attempt) attempts(platform).delete(runId);
}

async function resumeIfAnswered(platform: Platform, runId: string): Promise<void> {
  const { database, counters, log } = platform;
  const em = database.fork();
  const waiting = await em.findOne(Run, { id: runId, status: "WAITING" });
  const requests = await em.find(ToolRequest, { runId });
  if (!waiting || requests.some(({ status }) => status === "PENDING")) return;
  await runner(platform).untilLetGo(runId);

  const path = await loadPath(
    platform,
    await em.findOneOrFail(Conversation, waiting.conversationId),
  );
  await counters.read();
  const plan = await planRun(platform, planRequestOf(waiting, path)).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  if (plan instanceof Refusal) return seize(platform, [runId], errorOfFailure(plan, log));

  const tree = await loadTree(platform, runId, requests);
  const driver = new Driver({ run: asClaimed(platform, waiting), plan, path: [...path], tree });
  await runner(platform).start(driver, () => claim(platform, driver.run));
}

export function asClaimed({ signals: { serverId } }: Platform, waiting: Run): Run {
  return { ...waiting, status: "RUNNING", serverId, ownerEpoch: waiting.ownerEpoch + 1 };
}

/** False if the run has moved since it was read. */
export async function claim({ database, signals }: Platform, run: Run): Promise<boolean> {
  const claimed = await database.query(CLAIM, [run.id, run.ownerEpoch, run.serverId]);
  // Listeners also poll, so a signal that fails must not undo the claim.
  if (claimed.length > 0)
    await signals.send(database.fork(), topicOf(run.id), null).catch(() => {});
  return claimed.length > 0;
}
