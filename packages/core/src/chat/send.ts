// Accepts a message and starts its run, on this server and with no queue in between.
import { NO_USAGE, type Part } from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import { type Static, Type } from "typebox";
import { identifyAgain } from "../access/index.ts";
import { ContextPatchInput, planRun } from "../agents/index.ts";
import {
  type Call,
  Id,
  Input,
  newId,
  operation,
  OrNull,
  refuse,
  RequiredText,
  violatedUnique,
} from "../platform/index.ts";
import { forgetOldTests, requireConversation } from "./conversations.ts";
import { describePlan, Driver } from "./driver.ts";
import { ONE_RUN_AT_A_TIME, Run, type StoredMessage, UNIQUE_KEY } from "./entities.ts";
import { loadPath, recentHistories } from "./history.ts";
import { runner } from "./runner.ts";
import type { RunView } from "./runs.ts";
import { changedSettings, planRequestOf, SETTINGS_FIELDS } from "./settings.ts";
import { storeStart } from "./store-start.ts";
import { titleOf } from "./title.ts";
import { newTree } from "./tree.ts";

const MAX_MESSAGE_LENGTH = 200_000;

const SendInput = Input({
  agentId: Id,
  conversationId: Type.Optional(OrNull(Id)),
  text: RequiredText(MAX_MESSAGE_LENGTH),
  ...SETTINGS_FIELDS,
  draft: Type.Optional(ContextPatchInput),
  idempotencyKey: Type.Optional(OrNull(Type.String({ minLength: 1, maxLength: 200 }))),
});
type SendInput = Static<typeof SendInput>;

/** Its caller need not have read the counters: the statement that stores the message checks them. */
export const sendMessage = operation({
  name: "message.send",
  input: SendInput,
  permission: "chat:use",
  effect: "write",
  ownRecord: true,
  async run(input, call): Promise<RunView> {
    if (input.draft && !input.conversationId) await forgetOldTests(call);
    return (await sendFromMemory(input, call)) ?? (await sendAfterReading(input, call));
  },
});

/** One statement. Undefined if anything is amiss, since that may be only what was remembered. */
async function sendFromMemory(input: SendInput, call: Call): Promise<Run | undefined> {
  const { platform } = call;
  const assumedCounters = platform.counters.both;
  const { actor } = await identifyAgain(call);
  if (!actor) return undefined;
  const history = input.conversationId
    ? recentHistories(platform).get(input.conversationId)
    : { ownerId: actor.id, path: [] };
  if (history?.ownerId !== actor.id) return undefined;

  return start(input, call, history.path, assumedCounters).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

async function sendAfterReading(input: SendInput, call: Call): Promise<Run> {
  await call.platform.counters.read();
  const { actor } = await identifyAgain(call);
  if (!actor?.permissions.has("chat:use")) throw refuse(actor, "chat:use");

  const run =
    (await firstWithKey(input, call)) ??
    (await start(input, call, await readPath(input, call), null)) ??
    (await firstWithKey(input, call));
  if (run) return run;
  const message =
    "This conversation is still answering, or waits for your answer. Let it finish, or stop it, and send again.";
  throw new Refusal("CONFLICT", message);
}

async function firstWithKey(
  { idempotencyKey }: SendInput,
  { em, actor }: Call,
): Promise<Run | null> {
  return idempotencyKey ? em.findOne(Run, { userId: actor.id, idempotencyKey }) : null;
}

async function readPath(
  { conversationId }: SendInput,
  call: Call,
): Promise<readonly StoredMessage[]> {
  if (!conversationId) return [];
  const conversation = await requireConversation(call, conversationId);
  if (conversation.trashedAt) {
    throw new Refusal("CONFLICT", "This conversation is in the trash. Restore it first.");
  }
  return loadPath(call.platform, conversation);
}

/** Undefined when nothing was stored because another message, or a change, came first. */
async function start(
  { agentId, conversationId, text, idempotencyKey, draft, ...settings }: SendInput,
  { platform, actor }: Call,
  path: readonly StoredMessage[],
  assumedCounters: number | null,
): Promise<Run | undefined> {
  const wished = { userId: actor.id, agentId, draft };
  const parts: Part[] = [{ type: "text", text }];
  const changed = await changedSettings(platform, wished, path, settings);
  if (changed) parts.push(changed);
  const plan = await planRun(platform, planRequestOf(wished, [...path, { role: "user", parts }]));
  const createdAt = new Date();
  const run: Run = {
    id: newId(),
    conversationId: conversationId || newId(),
    userId: actor.id,
    agentId,
    status: "RUNNING",
    serverId: platform.signals.serverId,
    ownerEpoch: 1,
    parentRunId: null,
    parentCallId: null,
    rootRunId: null,
    idempotencyKey,
    draft,
    ...describePlan(plan),
    usage: NO_USAGE,
    error: null,
    createdAt,
    finishedAt: null,
  };
  const message: StoredMessage = {
    id: newId(),
    runId: run.id,
    attempt: 0,
    role: "user",
    parts,
    createdAt,
  };
  const place = conversationId ? { parentId: path.at(-1)!.id } : { title: titleOf(text) };

  try {
    const store = (): Promise<boolean> =>
      storeStart(platform, { run, message, place, assumedCounters });
    const stored = await runner(platform).start(
      new Driver({ run, plan, path: [...path, message], tree: newTree(run.id) }),
      store,
    );
    return stored ? run : undefined;
  } catch (error) {
    const index = violatedUnique(error);
    if (index === ONE_RUN_AT_A_TIME || index === UNIQUE_KEY) return undefined;
    throw error;
  }
}
