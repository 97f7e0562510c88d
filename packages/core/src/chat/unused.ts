// Prompts and attachments are shared between conversations, and go with the last one that uses them.
import type { EntityManager } from "@mikro-orm/postgresql";
import { Conversation } from "./entities.ts";

interface Shared {
  table: string;
  key: string;
  uses: string;
  column: string;
  /** What else must hold for a row to go. */
  isFree: string;
}

const PROMPTS: Shared = {
  table: "prompts",
  key: "hash",
  uses: "prompt_uses",
  column: "prompt_hash",
  isFree: "true",
};

export const ATTACHMENTS: Shared = {
  table: "attachments",
  key: "id",
  uses: "attachment_uses",
  column: "attachment_id",
  isFree: "held_until is null",
};

/** In a transaction. */
export async function dropUnused(
  em: EntityManager,
  { table, key, uses, column, isFree }: Shared,
  keys: readonly string[],
): Promise<void> {
  if (keys.length === 0) return;
  // After the lock, the next statement sees each use that was being added or removed meanwhile.
  await em.execute(`select from ${table} where ${key} in (?) order by ${key} for update`, [keys]);
  await em.execute(
    `delete from ${table} where ${key} in (?) and ${isFree}
     and not exists (select from ${uses} where ${column} = ${table}.${key})`,
    [keys],
  );
}

/** In a transaction. */
export async function deleteConversations(em: EntityManager, ids: string[]): Promise<void> {
  const used = new Map<Shared, string[]>();
  for (const shared of [PROMPTS, ATTACHMENTS]) {
    const rows = await em.execute<{ key: string }[]>(
      `select distinct ${shared.column} as key from ${shared.uses} where conversation_id in (?)`,
      [ids],
    );
    const keys = rows.map(({ key }) => key);
    used.set(shared, keys);
  }
  await em.nativeDelete(Conversation, { id: ids });
  for (const [shared, keys] of used) await dropUnused(em, shared, keys);
}
