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

export function asFacts<Row extends FactRow>(
  em: EntityManager,
  people: readonly Principal[],
  rows: readonly Row[],
): Promise<(Row & ThingFacts)[]> {
  const facts = rows.map((row) => ({ ...row, trashed: Boolean(row.trashedAt) }));
  return withGrants(em, people, facts);
}

/** For things that a model calls by name, since names are unique only for each owner. */
export async function withOwnerHandles<Thing extends ThingFacts>(
  em: EntityManager,
  things: readonly Thing[],
): Promise<Thing[]> {
  const ownerIds = [...new Set(things.flatMap(({ ownerId }) => ownerId ?? []))];
  const owners = ownerIds.length > 0 ? await em.find(User, ownerIds, { fields: ["handle"] }) : [];
  const handles = new Map(owners.map(({ id, handle }) => [id, handle]));
  return things.map((thing) => ({ ...thing, ownerHandle: handles.get(thing.ownerId ?? "") }));
}
