// What the effective agent needs to know of a shareable thing of any kind.
import type { Principal, ThingFacts } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { User } from "../access/index.ts";
import type { Shareable } from "./entities.ts";
import { withGrants } from "./reach.ts";

export const FACT_COLUMNS = [
  "id",
  "kind",
  "ownerId",
  "name",
  "description",
  "visibility",
  "enabled",
  "revision",
  "trashedAt",
] as const;

export type FactRow = Pick<Shareable, (typeof FACT_COLUMNS)[number]>;

export async function asFacts<Row extends FactRow>(
  em: EntityManager,
  people: readonly Principal[],
  rows: readonly Row[],
): Promise<(Row & ThingFacts)[]> {
  const ownerIds = [...new Set(rows.flatMap(({ ownerId }) => ownerId ?? []))];
  const owners = ownerIds.length > 0 ? await em.find(User, ownerIds, { fields: ["handle"] }) : [];
  const handles = new Map(owners.map(({ id, handle }) => [id, handle]));
  const facts = rows.map((row) => ({
    ...row,
    ownerHandle: (row.ownerId && handles.get(row.ownerId)) ?? null,
    trashed: Boolean(row.trashedAt),
  }));
  return withGrants(em, people, facts);
}
