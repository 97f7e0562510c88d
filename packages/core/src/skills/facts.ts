// What the effective agent needs to know about skills. It holds no templates.
import type { AgentContext, Person, SkillFacts } from "@cadre/rules";
import type { FilterQuery } from "@mikro-orm/core";
import { perPlatform, type Platform, VersionedCache } from "../platform/index.ts";
import { asFacts, comingWithAll, FACT_COLUMNS, withOwnerHandles } from "../sharing/index.ts";
import { Skill, SkillInstall } from "./entities.ts";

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
  if (others.length === 0) return inAll;
  const more = await load(platform, person, { id: others });
  return [...inAll, ...more.filter(({ id }) => others.includes(id))];
}

/** Those that match, and those that the person has installed. */
async function load(
  { database }: Platform,
  person: Person,
  where: FilterQuery<Skill>,
): Promise<SkillFacts[]> {
  const em = database.fork();
  const installs = await em.find(SkillInstall, { userId: person.id });
  const installed = new Set(installs.map(({ skillId }) => skillId));
  const rows = await em
    .createQueryBuilder(Skill)
    .select([
      ...FACT_COLUMNS,
      "requiredTools",
      "enforcement",
      "parameters",
      "modelInvocable",
      "userInvocable",
      "lazyResourceCount",
    ])
    .where({ $or: [where, { id: [...installed] }] } as object)
    .orderBy({ id: "desc" })
    .execute<Omit<Skill, "promptTemplate">[]>();
  const facts = rows.map((row) => ({ ...row, installed: installed.has(row.id) }));
  return withOwnerHandles(em, await asFacts(em, [person], facts));
}
