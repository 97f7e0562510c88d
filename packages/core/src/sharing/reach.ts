// Which shareable things reach a person, asked of the database. `@cadre/rules` has the same policy
// for a loaded row, and a test holds the two together.
import type { GrantFacts, Person, Principal } from "@cadre/rules";
import { type FilterQuery, raw } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import { idArray } from "../platform/index.ts";
import { Grant, type Shareable } from "./entities.ts";

type Filter = FilterQuery<Shareable>;
type GrantFilter = Partial<Pick<GrantFacts, "level" | "byPublisher">>;

function granted(em: EntityManager, people: readonly Principal[], which: GrantFilter): Filter {
  const ids = em
    .createQueryBuilder(Grant, "granted")
    .select("shareableId")
    .where({ ...which, principalId: people.flatMap(({ principalIds }) => principalIds) });
  return { id: { $in: ids.toRaw() } };
}

function reaching(em: EntityManager, people: readonly Principal[], grants: GrantFilter): Filter {
  const owned = { ownerId: people.map(({ id }) => id) };
  return { $or: [owned, { visibility: "PUBLIC" }, granted(em, people, grants)] };
}

export function usableBy(em: EntityManager, person: Person): Filter {
  return person.permissions.has("shareable:oversee") ? {} : offeredTo(em, person);
}

/** What is theirs, public or shared with them: `usableBy` without an admin's oversight. */
export function offeredTo(em: EntityManager, person: Principal): Filter {
  return reaching(em, [person], {});
}

export function comingWithAll(em: EntityManager, people: readonly Principal[]): Filter {
  return reaching(em, people, { byPublisher: true });
}

/** `comingWithAll` less what is public, in a form that needs only indexes. */
export function privatelyComingWithAll(people: readonly Principal[]): Filter {
  const ids = raw(
    `(select id from shareables where owner_id = any(?) and trashed_at is null
      union select shareable_id from grants where principal_id = any(?) and by_publisher)`,
    [
      idArray(people.map(({ id }) => id)),
      idArray(people.flatMap(({ principalIds }) => principalIds)),
    ],
  );
  return { id: { $in: ids }, visibility: { $ne: "PUBLIC" }, trashedAt: null };
}

export function managedBy(em: EntityManager, person: Person): Filter {
  if (person.permissions.has("shareable:oversee")) return {};
  return { $or: [{ ownerId: person.id }, granted(em, [person], { level: "MANAGE" })] };
}

/** Adds to each thing the grants on it that reach any of these people. */
export async function withGrants<Thing extends { id: string }>(
  em: EntityManager,
  people: readonly Principal[],
  things: readonly Thing[],
): Promise<(Thing & { grants: GrantFacts[] })[]> {
  if (things.length === 0) return [];
  const rows = await em
    .createQueryBuilder(Grant)
    .where({ principalId: people.flatMap(({ principalIds }) => principalIds) })
    .andWhere("shareable_id = any(?)", [idArray(things.map(({ id }) => id))])
    .execute<Grant[]>();
  const grants = Map.groupBy(rows, ({ shareableId }) => shareableId);
  return things.map((thing) => ({ ...thing, grants: grants.get(thing.id) ?? [] }));
}
