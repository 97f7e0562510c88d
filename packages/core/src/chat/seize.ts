import { raw } from "@mikro-orm/core";
import type { Platform } from "../platform/index.ts";
import { EXPIRED, statusOf } from "./endings.ts";
import { Run, type RunError, type RunStatus, ToolRequest } from "./entities.ts";
import { topicOf } from "./listener.ts";

/** Ends runs over their server's head. Should it still be alive, its next write is refused. */
export async function seize(
  platform: Platform,
  ids: string[],
  error: RunError,
  whileStatus?: RunStatus,
): Promise<void> {
  await platform.database.fork().transactional(async (em) => {
    const ending = { status: statusOf(error), error, finishedAt: new Date() };
    const fenced = { ...ending, ownerEpoch: raw("owner_epoch + 1") };
    const ended = await em
      .createQueryBuilder(Run)
      .update(fenced)
      .where({ id: ids, finishedAt: null, ...(whileStatus && { status: whileStatus }) })
      .returning("id")
      .execute<Pick<Run, "id">[]>("all");

    const status = error === EXPIRED ? "EXPIRED" : "WITHDRAWN";
    for (const { id } of ended) {
      await em.nativeUpdate(ToolRequest, { runId: id, status: "PENDING" }, { status });
      await platform.signals.send(em, topicOf(id), null);
    }
  });
}
