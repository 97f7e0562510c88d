// Which skills a run gets, under which names, and which of them start in its prompt.
import {
  type Circumstances,
  type Omission,
  type SkillFacts,
  type ThingFacts,
  whyUnusable,
  type Why,
} from "./circumstances.ts";
import { selects } from "./selections.ts";
import { comesWithAll, may } from "./sharing.ts";

const MAX_PRELOADS = 50;

export interface MissingTools {
  skillId: string;
  tools: string[];
  /** The skill is strict, so the run goes without it. */
  leftOut: boolean;
}

export interface UsableSkills {
  /** In the order of the prompt. */
  usable: SkillFacts[];
  missingTools: MissingTools[];
}

export function inOrderOf<Thing extends ThingFacts>(
  ids: readonly string[],
  things: readonly Thing[],
): Thing[] {
  if (ids.length === 0) return [];
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** What the context asks for on this person's behalf, and what they have installed. */
function wishedSkills({ context, person, skills }: Circumstances): SkillFacts[] {
  const installed = skills.filter(
    (skill) => skill.installed && !skill.trashed && may(person, "USE", skill),
  );
  if ("list" in context.skills) {
    return [...new Set([...inOrderOf(context.skills.list, skills), ...installed])];
  }
  const isSelected = selects(context.skills);
  const isOwn = (skill: SkillFacts): number => Number(skill.ownerId === person.id);
  const fromAll = skills
    .filter((skill) => !skill.trashed && isSelected(skill.id) && comesWithAll(person, skill))
    .toSorted((first, second) => isOwn(second) - isOwn(first));
  return [...new Set([...installed, ...fromAll])];
}

export function usableSkills(
  circumstances: Circumstances,
  toolIds: ReadonlyMap<string, string>,
  omissions: Omission[],
): UsableSkills {
  const missingTools: MissingTools[] = [];
  const whyNot = (skill: SkillFacts): Why | undefined => {
    const unusable = whyUnusable(skill, circumstances);
    if (unusable) return unusable;

    const tools = skill.requiredTools.filter((tool) => !toolIds.has(tool));
    if (tools.length === 0) return undefined;
    const leftOut = skill.enforcement === "STRICT";
    missingTools.push({ skillId: skill.id, tools, leftOut });
    return leftOut ? { reason: "MISSING_TOOLS", detail: tools.join(", ") } : undefined;
  };
  const usable = wishedSkills(circumstances).filter((skill) => {
    const why = whyNot(skill);
    if (why) omissions.push({ kind: "skill", id: skill.id, ...why });
    return !why;
  });
  return { usable, missingTools };
}

/** The agent's preloads in their order, and then the person's pins, for which room is kept. */
export function wishedPreloads(
  { context, conversation }: Circumstances,
  usable: readonly SkillFacts[],
  omissions: Omission[],
): SkillFacts[] {
  const { preloadSkills, skills } = context;
  const [isPreloaded, isTheAgents] = [selects(preloadSkills), selects(skills)];
  const ofAgent =
    "list" in preloadSkills
      ? inOrderOf(preloadSkills.list, usable)
      : usable.filter(
          ({ id, modelInvocable }) => modelInvocable && isPreloaded(id) && isTheAgents(id),
        );
  const pins = conversation?.pins.map(({ id }) => id) ?? [];
  const pinned = inOrderOf(pins, usable).filter(({ userInvocable }) => userInvocable);
  const room = MAX_PRELOADS - pinned.length;
  for (const { id } of ofAgent.slice(room).filter((skill) => !pinned.includes(skill))) {
    const detail = `A run preloads at most ${MAX_PRELOADS} skills.`;
    omissions.push({ kind: "skill", id, reason: "PRELOAD_FAILED", detail });
  }
  return [...new Set([...ofAgent.slice(0, room), ...pinned])];
}

/** Names are unique only per owner, so those that clash get their owner's handle in front. */
export function nameDistinctly<Thing extends ThingFacts>(
  things: readonly Thing[],
): Map<string, Thing> {
  const namesakes = Map.groupBy(things, ({ name }) => name.toLowerCase());
  return new Map(
    things.map((thing) => {
      const clashes = namesakes.get(thing.name.toLowerCase())!.length > 1;
      const qualified = clashes && thing.ownerHandle;
      return [qualified ? `${thing.ownerHandle}/${thing.name}` : thing.name, thing];
    }),
  );
}

/** Finds what a model means by one of those names, whatever its case. */
export function thingNamed<Thing>(
  things: ReadonlyMap<string, Thing>,
  name: string,
): Thing | undefined {
  const loosely = name.trim().toLowerCase();
  return (
    things.get(name) ?? things.entries().find(([known]) => known.toLowerCase() === loosely)?.[1]
  );
}
