// The one statement for each later step of a run. It is fenced, and brings the counters back.
import { setTimeout as sleep } from "node:timers/promises";
import { type CounterValues, isOutage, type Platform } from "../platform/index.ts";
import type { Run, StoredMessage } from "./entities.ts";

const STORE_STEP = {
  name: "store-step",
  text: `
    with run as (
      update runs
      set status = $3, model = $4, rehearsal = $5, prompt_hash = $6, usage = $7, error = $8,
          finished_at = $9
      where id = $1 and owner_epoch = $2 and finished_at is null
      returning id, conversation_id
    ), message as (
      insert into messages (id, parent_id, run_id, position, attempt, role, parts, model, created_at)
      select $10, $11, id, $12, $13, $14, $15, $16, $17 from run where $10::uuid is not null
      returning id
    ), head as (
      update conversations set head_id = message.id
      from run, message where conversations.id = run.conversation_id
    )
    select access, config, exists (select from run) as owned from counters`,
};

export interface NewMessage {
  message: StoredMessage;
  parentId: string;
  position: number;
}

const IS_STORED = {
  name: "is-stored",
  text: "select access, config, exists (select from messages where id = $1) as stored from counters",
};

const OUTAGE = { patienceMs: 20_000, pauseMs: 250 };

/**
 * False when the run is no longer this server's: then nothing was stored. It outwaits a short
 * outage of the database, unless the run is being stopped.
 */
export async function storeStep(
  platform: Platform,
  run: Run,
  added: NewMessage | undefined,
  stopping: AbortSignal,
): Promise<boolean> {
  const deadline = Date.now() + OUTAGE.patienceMs;
  for (let isRetry = false; ; isRetry = true) {
    try {
      return (isRetry && (await isStored(platform, added))) || (await store(platform, run, added));
    } catch (error) {
      if (!isOutage(error) || stopping.aborted || Date.now() > deadline) throw error;
      await sleep(OUTAGE.pauseMs);
    }
  }
}

/** The connection may have dropped after the commit. */
async function isStored(
  { database, counters }: Platform,
  added: NewMessage | undefined,
): Promise<boolean> {
  const [row] = await database.query<CounterValues & { stored: boolean }>(IS_STORED, [
    added?.message.id,
  ]);
  counters.observe(row!);
  return row!.stored;
}

async function store(
  { database, counters }: Platform,
  run: Run,
  added: NewMessage | undefined,
): Promise<boolean> {
  const [row] = await database.query<CounterValues & { owned: boolean }>(STORE_STEP, [
    run.id,
    run.ownerEpoch,
    run.status,
    run.model,
    run.rehearsal,
    run.promptHash,
    JSON.stringify(run.usage),
    run.error && JSON.stringify(run.error),
    run.finishedAt?.toISOString(),
    added?.message.id,
    added?.parentId,
    added?.position,
    added?.message.attempt,
    added?.message.role,
    added && JSON.stringify(added.message.parts),
    added?.message.model,
    added?.message.createdAt.toISOString(),
  ]);
  counters.observe(row!);
  return row!.owned;
}
