// The one statement for each later step of a run. It is fenced, and brings the counters back.
import { setTimeout as sleep } from "node:timers/promises";
import { type CounterValues, isOutage, type Platform, type Statement } from "../platform/index.ts";
import type { Run, StoredMessage, ToolRequest } from "./entities.ts";

const REQUEST_LIFETIME_HOURS = 24;

function stepStatement(name: string, more = ""): Statement {
  const text = `
    with run as (
      update runs
      set status = $3, model = $4, rehearsal = $5, prompt_hash = $6, usage = $7, error = $8,
          finished_at = $9, server_id = $18
      where id = $1 and owner_epoch = $2 and finished_at is null
      returning id, root_run_id, user_id, conversation_id
    ), message as (
      insert into messages (id, parent_id, run_id, position, attempt, role, parts, model, created_at)
      select $10, $11, id, $12, $13, $14, $15, $16, $17 from run where $10::uuid is not null
      returning id
    ), head as (
      update conversations set head_id = message.id
      from run, message where conversations.id = run.conversation_id and root_run_id is null
    ) ${more}
    select access, config, exists (select from run) as owned from counters`;
  return { name, text };
}

const STORE_STEP = stepStatement("store-step");

const STORE_WAITING_STEP = stepStatement(
  "store-waiting-step",
  `, requests as (
    insert into tool_requests
      (id, run_id, user_id, conversation_id, kind, status, call, created_at, expires_at)
    select asked.id, coalesce(root_run_id, run.id), user_id, conversation_id, kind, 'PENDING',
           call, now(), now() + interval '${REQUEST_LIFETIME_HOURS} hours'
    from run, unnest($19::uuid[], $20::text[], $21::json[]) as asked (id, kind, call)
  )`,
);

export type NewRequest = Pick<ToolRequest, "id" | "kind" | "call">;

export interface NewMessage {
  message: StoredMessage;
  parentId: string;
  position: number;
  /** Those that its parts name. */
  requests: readonly NewRequest[];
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
  const requests = added?.requests ?? [];
  const statement = requests.length > 0 ? STORE_WAITING_STEP : STORE_STEP;
  const asked = [
    requests.map(({ id }) => id),
    requests.map(({ kind }) => kind),
    requests.map(({ call }) => JSON.stringify(call)),
  ];
  const [row] = await database.query<CounterValues & { owned: boolean }>(statement, [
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
    run.serverId,
    ...(requests.length > 0 ? asked : []),
  ]);
  counters.observe(row!);
  return row!.owned;
}
