// The one statement for each later step of a run. It is fenced, and brings the counters back.
import { setTimeout as sleep } from "node:timers/promises";
import { type CounterValues, isOutage, type Platform, type Statement } from "../platform/index.ts";
import type { Run, StoredMessage, ToolRequest } from "./entities.ts";
import { noteRecorded, type Piece, storePieces, unrecorded } from "./prompts.ts";
import type { RoundLog } from "./rounds.ts";

const REQUEST_LIFETIME_HOURS = 24;

function stepStatement(name: string, more = "", moreColumns = ""): Statement {
  const text = `
    with run as (
      update runs
      set status = $3, model = $4, rehearsal = $5, prompt_hash = $6, usage = $7, error = $8,
          finished_at = $9, server_id = $18, fallback = $19, reached_round_limit = $21,
          last_rounds = case when $10::uuid is null then $20::json end
      where id = $1 and owner_epoch = $2 and finished_at is null
      returning id, root_run_id, user_id, conversation_id
    ), message as (
      insert into messages
        (id, parent_id, run_id, position, attempt, role, parts, model, rounds, created_at)
      select $10, $11, id, $12, $13, $14, $15, $16, $20, $17 from run where $10::uuid is not null
      returning id
    ), head as (
      update conversations set head_id = message.id
      from run, message where conversations.id = run.conversation_id and root_run_id is null
    ) ${more}
    select access, config, exists (select from run) as owned ${moreColumns} from counters`;
  return { name, text };
}

const STORE_STEP = stepStatement("store-step");

/** For a conversation's first use of a prompt, which most often another has stored already. */
const STORE_PROMPTED_STEP = stepStatement(
  "store-prompted-step",
  `, prompt as (
    select conversation_id, hash from run, prompts where hash = $22 for key share of prompts
  ), use as (
    insert into prompt_uses (conversation_id, prompt_hash) select * from prompt on conflict do nothing
  )`,
  `, exists (select from prompt) as "hasPrompt"`,
);

const STORE_WAITING_STEP = stepStatement(
  "store-waiting-step",
  `, requests as (
    insert into tool_requests
      (id, run_id, user_id, conversation_id, kind, status, call, created_at, expires_at)
    select asked.id, coalesce(root_run_id, run.id), user_id, conversation_id, kind, 'PENDING',
           call, now(), now() + interval '${REQUEST_LIFETIME_HOURS} hours'
    from run, unnest($22::uuid[], $23::text[], $24::json[]) as asked (id, kind, call)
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

export interface Step {
  run: Run;
  added: NewMessage | undefined;
  log: RoundLog;
}

/**
 * False when the run is no longer this server's: then nothing was stored. It outwaits a short
 * outage of the database, unless the run is being stopped.
 */
export async function storeStep(
  platform: Platform,
  step: Step,
  stopping: AbortSignal,
): Promise<boolean> {
  const deadline = Date.now() + OUTAGE.patienceMs;
  for (let isRetry = false; ; isRetry = true) {
    try {
      const stored =
        (isRetry && (await isStored(platform, step.added))) || (await store(platform, step));
      if (stored) await storePieces(platform, step.run.conversationId, step.log.pieces.values());
      return stored;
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

function statementFor(
  requests: readonly NewRequest[],
  prompt: Piece | undefined,
): [Statement, unknown[]] {
  if (requests.length === 0)
    return prompt ? [STORE_PROMPTED_STEP, [prompt.hash]] : [STORE_STEP, []];
  const asked = [
    requests.map(({ id }) => id),
    requests.map(({ kind }) => kind),
    requests.map(({ call }) => JSON.stringify(call)),
  ];
  return [STORE_WAITING_STEP, asked];
}

async function store(platform: Platform, { run, added, log }: Step): Promise<boolean> {
  const { database, counters } = platform;
  const [prompt] = unrecorded(platform, run.conversationId, log.pieces.values());
  const [statement, moreValues] = statementFor(added?.requests ?? [], prompt);
  const [row] = await database.query<CounterValues & { owned: boolean; hasPrompt?: boolean }>(
    statement,
    [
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
      run.fallback,
      log.rounds.length > 0 ? JSON.stringify(log.rounds) : null,
      run.reachedRoundLimit,
      ...moreValues,
    ],
  );
  counters.observe(row!);
  if (row!.hasPrompt) noteRecorded(platform, run.conversationId, prompt!);
  return row!.owned;
}
