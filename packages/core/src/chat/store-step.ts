// The one statement for each later step of a run. It is fenced, and brings the counters back.
import type { CounterValues, Platform } from "../platform/index.ts";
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

/** False when the run is no longer this server's: then nothing was stored. */
export async function storeStep(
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
