// Reading, following and stopping runs. A run is for the person that it runs for, and nobody else.
import { setTimeout as sleep } from "node:timers/promises";
import { badInput, notFound } from "@cadre/rules";
import { Type } from "typebox";
import { whileAllowed } from "../access/index.ts";
import {
  badCursor,
  type Call,
  Id,
  Input,
  isId,
  operation,
  PAGE_FIELDS,
} from "../platform/index.ts";
import { CANCELLED } from "./endings.ts";
import { Run } from "./entities.ts";
import { parseCursor, START } from "./events.ts";
import { Listener, loadRunState } from "./listener.ts";
import { runner } from "./runner.ts";
import { seize } from "./seize.ts";
import { TreeListener } from "./tree-listener.ts";
import { STOP_TOPIC } from "./upkeep.ts";

const REMOTE_STOP = { polls: 20, everyMs: 100 };

export type RunView = Pick<
  Run,
  | "id"
  | "conversationId"
  | "status"
  | "model"
  | "rehearsal"
  | "fallback"
  | "reachedRoundLimit"
  | "usage"
  | "error"
>;

export async function requireRun({ em, actor }: Call, id: string): Promise<Run> {
  const run = isId(id) && (await em.findOne(Run, { id, userId: actor.id }, { refresh: true }));
  if (!run) throw notFound("run");
  return run;
}

export const getRun = operation({
  name: "run.get",
  input: Input({ id: Id }),
  permission: "chat:use",
  effect: "read",
  run: ({ id }, call): Promise<RunView> => requireRun(call, id),
});

export const getRuns = operation({
  name: "run.getMany",
  input: Input({ ids: Type.Array(Id) }),
  permission: "chat:use",
  effect: "read",
  run: ({ ids }, { em, actor }): Promise<RunView[]> =>
    em.find(Run, { id: ids.filter(isId), userId: actor.id }),
});

export const followRun = operation({
  name: "run.follow",
  input: Input({ runId: Id, after: PAGE_FIELDS.after }),
  permission: "chat:use",
  effect: "read",
  async run({ runId, after }, call) {
    const { platform, actor } = call;
    const cursor = after ? parseCursor(after) : START;
    const local = runner(platform).find(runId);
    const state =
      local?.userId === actor.id
        ? local.feed
        : await loadRunState(platform, await requireRun(call, runId));
    if (cursor !== "end" && cursor.message > state.messages.length) throw badCursor();
    return whileAllowed(call, "chat:use", new Listener({ platform, runId, state, cursor }));
  },
});

export const followSubagents = operation({
  name: "run.followSubagents",
  input: Input({ runId: Id }),
  permission: "chat:use",
  effect: "read",
  async run({ runId }, call) {
    const { id, rootRunId } = await requireRun(call, runId);
    if (rootRunId) throw badInput("runId", "Follow the run that the person started.");
    return whileAllowed(call, "chat:use", new TreeListener(call.platform, id));
  },
});

/** Resolves once the run has ended. A subagent's is stopped with all of its tree. */
export async function stop(call: Call, id: string): Promise<RunView> {
  const { platform, em } = call;
  const run = await requireRun(call, id);
  if (run.finishedAt) return run;
  if (run.rootRunId) return stop(call, run.rootRunId).then(() => requireRun(call, id));

  if (!(await runner(platform).stop(id)) && run.status !== "WAITING") {
    // Its own server can keep the text written so far, so it gets a moment to do that.
    await platform.signals.send(em, STOP_TOPIC, id);
    for (let poll = 0; poll < REMOTE_STOP.polls; poll++) {
      await sleep(REMOTE_STOP.everyMs);
      if ((await requireRun(call, id)).finishedAt) break;
    }
  }
  await seize(platform, [id], CANCELLED);
  return requireRun(call, id);
}

export const stopRun = operation({
  name: "run.stop",
  input: Input({ id: Id }),
  permission: "chat:use",
  effect: "write",
  ownRecord: true,
  run: ({ id }, call) => stop(call, id),
});
