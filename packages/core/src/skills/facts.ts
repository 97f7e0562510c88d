// What the effective agent needs to know about skills. It holds no templates.
import { type Person, type Preload, Refusal, type Selection, type SkillFacts } from "@cadre/rules";
import type { FilterQuery } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import { perPlatform, type Platform, VersionedCache } from "../platform/index.ts";
import { comingWithAll, withGrants } from "../sharing/index.ts";
import { Skill } from "./entities.ts";
import { compiledSkill } from "./rendering.ts";

const MAX_PRELOADS = 50;
const CACHED_PEOPLE = 200;

/** All of a person's agents that select "all" share one list. */
const everyones = perPlatform(() => new VersionedCache<SkillFacts[]>(CACHED_PEOPLE));

export function skillFacts(
  platform: Platform,
  person: Person,
  selection: Selection,
): Promise<SkillFacts[]> {
  if ("list" in selection) return load(platform, person, { id: [...selection.list] });
  return everyones(platform).get(person.principalIds.join(), platform.counters.both, () => {
    const inAll = comingWithAll(platform.database.fork(), [person]) as FilterQuery<Skill>;
    return load(platform, person, { $and: [inAll, { trashedAt: null }] });
  });
}

async function load(
  { database }: Platform,
  person: Person,
  where: FilterQuery<Skill>,
): Promise<SkillFacts[]> {
  const em = database.fork();
  const rows = await em
    .createQueryBuilder(Skill)
    .select([
      "id",
      "kind",
      "ownerId",
      "name",
      "description",
      "visibility",
      "enabled",
      "revision",
      "trashedAt",
      "requiredTools",
      "enforcement",
      "parameters",
    ])
    .where(where as object)
    .orderBy({ id: "desc" })
    .execute<Omit<Skill, "promptTemplate">[]>();

  const ownerIds = [...new Set(rows.flatMap(({ ownerId }) => ownerId ?? []))];
  const owners = await em.find(User, ownerIds, { fields: ["handle"] });
  const handles = new Map(owners.map(({ id, handle }) => [id, handle]));
  const facts = rows.map(({ trashedAt, ownerId, ...row }) => ({
    ...row,
    ownerId,
    ownerHandle: (ownerId && handles.get(ownerId)) ?? null,
    trashed: Boolean(trashedAt),
  }));
  return withGrants(em, [person], facts);
}

/** Each is rendered with its defaults alone. */
export async function preload(
  platform: Platform,
  skills: readonly SkillFacts[],
): Promise<Map<string, Preload>> {
  const preloads = new Map<string, Preload>();
  for (const skill of skills.slice(0, MAX_PRELOADS)) {
    try {
      preloads.set(skill.id, { text: (await compiledSkill(platform, skill)).render({}) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      preloads.set(skill.id, { problem: error.message });
    }
  }
  return preloads;
}
