// The path of messages that is a conversation. Recent ones are kept, so a reply reads none.
import { LRUCache } from "lru-cache";
import { perPlatform, type Platform } from "../platform/index.ts";
import type { Conversation, StoredMessage } from "./entities.ts";

const CACHED_CONVERSATIONS = 2_000;
const CACHED_CHARACTERS = 20_000_000;
const PART_OVERHEAD = 200;

export interface History {
  ownerId: string;
  /** Oldest first. */
  path: readonly StoredMessage[];
}

const LOAD_PATH = {
  name: "load-path",
  text: `
    with recursive path as (
      select *, 0 as height from messages where id = $1
      union all
      -- The limit keeps it a look-up by key, whatever size the table had when this was planned.
      select parent.*, height + 1
      from path, lateral (select * from messages where id = path.parent_id limit 1) as parent
    )
    select id, run_id as "runId", attempt, role, parts, model, created_at as "createdAt"
    from path order by height desc`,
};

function sizeOf({ path }: History): number {
  let size = PART_OVERHEAD;
  for (const { parts } of path) {
    for (const part of parts) {
      size += PART_OVERHEAD;
      if ("text" in part) size += part.text.length;
      if ("arguments" in part) size += part.arguments.length;
    }
  }
  return size;
}

/** By conversation id. An entry may be behind: check its last message against the head. */
export const recentHistories = perPlatform(
  () =>
    new LRUCache<string, History>({
      max: CACHED_CONVERSATIONS,
      maxSize: CACHED_CHARACTERS,
      sizeCalculation: sizeOf,
    }),
);

/** By head. The fields of one query ask for the same path at once. */
const beingRead = perPlatform(() => new Map<string, Promise<StoredMessage[]>>());

export async function loadPath(
  platform: Platform,
  { id, ownerId, headId }: Pick<Conversation, "id" | "ownerId" | "headId">,
): Promise<readonly StoredMessage[]> {
  const recent = recentHistories(platform).get(id);
  if (recent?.path.at(-1)?.id === headId) return recent.path;

  const reads = beingRead(platform);
  if (!reads.has(headId)) {
    const read = pathTo(platform, headId).finally(() => reads.delete(headId));
    reads.set(headId, read);
  }
  const path = await reads.get(headId)!;
  recentHistories(platform).set(id, { ownerId, path });
  return path;
}

export async function pathTo({ database }: Platform, messageId: string): Promise<StoredMessage[]> {
  const rows = await database.query<StoredMessage>(LOAD_PATH, [messageId]);
  return rows.map((row) => ({ ...row, createdAt: new Date(row.createdAt) }));
}
