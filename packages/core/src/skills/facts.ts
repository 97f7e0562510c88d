// What the effective agent needs to know about skills. It holds no templates.
import {
  type AgentContext,
  type Person,
  type Preload,
  Refusal,
  type SkillFacts,
} from "@cadre/rules";
import type { FilterQuery } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import { perPlatform, type Platform, VersionedCache } from "../platform/index.ts";
import { comingWithAll, withGrants } from "../sharing/index.ts";
import type { CompiledSkill } from "./compile.ts";
import { Skill } from "./entities.ts";
import { compiledSkill } from "./rendering.ts";

const MAX_PRELOADS = 50;
const CACHED_PEOPLE = 200;

/** All of a person's agents that select "all" share one list. */
const everyones = perPlatform(() => new VersionedCache<SkillFacts[]>(CACHED_PEOPLE));

export async function skillFacts(
  platform: Platform,
  person: Person,
  { skills, preloadSkills }: AgentContext,
): Promise<SkillFacts[]> {
  if ("list" in skills) return load(platform, person, { id: [...skills.list] });
  const inAll = await everyones(platform).get(
    person.principalIds.join(),
    platform.counters.both,
    () => {
      const coming = comingWithAll(platform.database.fork(), [person]) as FilterQuery<Skill>;
      return load(platform, person, { $and: [coming, { trashedAt: null }] });
    },
  );
  // A preload that "all" does not give this person must still be explained.
  const preloaded = "list" in preloadSkills ? preloadSkills.list : [];
  const others = preloaded.filter((id) => !inAll.some((skill) => skill.id === id));
  return others.length > 0 ? [...inAll, ...(await load(platform, person, { id: others }))] : inAll;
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

/** So that a template is rendered once for each revision, however many agents preload it. */
const rendered = new WeakMap<CompiledSkill, Preload>();

function withDefaults(skill: CompiledSkill): Preload {
  try {
    return { text: skill.render({}) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: error.message };
  }
}

export async function preload(
  platform: Platform,
  skills: readonly SkillFacts[],
): Promise<Map<string, Preload>> {
  const preloads = new Map<string, Preload>();
  for (const facts of skills.slice(0, MAX_PRELOADS)) {
    const skill = await compiledSkill(platform, facts);
    if (!rendered.has(skill)) rendered.set(skill, withDefaults(skill));
    preloads.set(facts.id, rendered.get(skill)!);
  }
  return preloads;
}
