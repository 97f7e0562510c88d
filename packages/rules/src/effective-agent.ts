// What is stored is a wish; this computes what one person's run gets. It never writes.
import type { Circumstances, Omission, SkillFacts } from "./circumstances.ts";
import { DEFAULT_MAX_ROUNDS } from "./context.ts";
import {
  inOrderOf,
  type MissingTools,
  nameDistinctly,
  usableSkills,
  wishedPreloads,
} from "./effective-skills.ts";
import { offeredTools } from "./effective-tools.ts";
import { availableSkills, describeSkill, estimateTokens, skillContent } from "./prompt.ts";
import { SKILL_EXPANSION, type ToolManifest } from "./toolsets.ts";

/** How much of a prompt the descriptions of skills that come from "all" may fill. */
export const ALL_SKILLS_TOKEN_BUDGET = 8_000;

export type Preload = { text: string } | { problem: string };

export interface EffectiveAgent<Tool extends ToolManifest = ToolManifest> {
  systemPrompt: string;
  maxRounds: number;
  tools: Tool[];
  /** What a skill's required tools are looked for in. */
  toolIds: ReadonlySet<string>;
  /** By the name that the model sees. */
  skills: Map<string, SkillFacts>;
  /** How many of them did not fit into the prompt. They can still be expanded by name. */
  undescribedSkillCount: number;
  pinnableSkills: SkillFacts[];
  missingTools: MissingTools[];
  omissions: Omission[];
}

function gather<Tool extends ToolManifest>(circumstances: Circumstances<Tool>) {
  const omissions: Omission[] = [];
  const tools = offeredTools(circumstances, omissions);
  const toolIds = new Set(tools.map(({ name }) => name));
  const { usable, missingTools } = usableSkills(circumstances, toolIds, omissions);
  const toPreload = wishedPreloads(circumstances, usable);
  return { omissions, tools, toolIds, usable, missingTools, toPreload };
}

/** In the order of the prompt. */
export function skillsToPreload(circumstances: Circumstances): SkillFacts[] {
  return circumstances.conditions.has(SKILL_EXPANSION) ? gather(circumstances).toPreload : [];
}

/** `preloads` are the rendered `skillsToPreload`, by id. */
export function effectiveAgent<Tool extends ToolManifest>(
  circumstances: Circumstances<Tool>,
  preloads: ReadonlyMap<string, Preload>,
): EffectiveAgent<Tool> {
  const { context, conditions } = circumstances;
  const { omissions, tools, toolIds, usable, missingTools, toPreload } = gather(circumstances);
  const canExpand = conditions.has(SKILL_EXPANSION);

  const reachesModel = (skill: SkillFacts): boolean =>
    skill.modelInvocable || toPreload.includes(skill);
  for (const { id } of usable.filter((skill) => !reachesModel(skill))) {
    omissions.push({ kind: "skill", id, reason: "NOT_PINNED" });
  }
  const skills = nameDistinctly(usable.filter(reachesModel));
  explainStrayPreloads(circumstances, usable, omissions);

  const names = new Map([...skills].map(([name, { id }]) => [id, name]));
  const preloaded = new Map<string, string>();
  for (const skill of toPreload) {
    const { id } = skill;
    const preload = preloads.get(id) ?? { problem: "Too many skills are preloaded." };
    if (!canExpand) {
      omissions.push({ kind: "skill", id, reason: "EXPANSION_OFF" });
    } else if ("text" in preload) {
      preloaded.set(id, skillContent({ ...skill, name: names.get(id)! }, preload.text));
    } else {
      omissions.push({ kind: "skill", id, reason: "PRELOAD_FAILED", detail: preload.problem });
    }
  }

  const isAlwaysDescribed = (skill: SkillFacts): boolean =>
    "list" in context.skills || skill.installed || toPreload.includes(skill);
  const toDescribe = [...skills].filter(([, { id }]) => !preloaded.has(id));
  const descriptions = describeSkills(toDescribe, isAlwaysDescribed);

  const sections = [
    context.systemPrompt,
    ...preloaded.values(),
    descriptions.length > 0 && availableSkills(descriptions, canExpand),
  ];
  const inRun = [...skills.values()];
  return {
    systemPrompt: sections.filter(Boolean).join("\n\n"),
    maxRounds: context.maxRounds ?? DEFAULT_MAX_ROUNDS,
    tools: tools.filter(({ isOfUseWith }) => !isOfUseWith || inRun.some(isOfUseWith)),
    toolIds,
    skills,
    undescribedSkillCount: toDescribe.length - descriptions.length,
    pinnableSkills: canExpand ? usable.filter(({ userInvocable }) => userInvocable) : [],
    missingTools,
    omissions,
  };
}

/** A listed preload that "all" does not give this person has no other reason for its absence. */
function explainStrayPreloads(
  { context: { preloadSkills }, skills }: Circumstances,
  usable: readonly SkillFacts[],
  omissions: Omission[],
): void {
  if (!("list" in preloadSkills) || preloadSkills.list.length === 0) return;
  const explained = new Set([...usable, ...omissions].map(({ id }) => id));
  const strays = preloadSkills.list.filter((id) => !explained.has(id));
  for (const { id } of inOrderOf(strays, skills)) {
    const detail = '"All" does not give this person the skill.';
    omissions.push({ kind: "skill", id, reason: "PRELOAD_FAILED", detail });
  }
}

function describeSkills(
  skills: readonly [name: string, SkillFacts][],
  isAlwaysDescribed: (skill: SkillFacts) => boolean,
): string[] {
  const descriptions: string[] = [];
  let budget = ALL_SKILLS_TOKEN_BUDGET;
  for (const [name, skill] of skills) {
    const isFree = isAlwaysDescribed(skill);
    if (!isFree && budget < 0) continue;
    const description = describeSkill({ ...skill, name });
    if (!isFree) budget -= estimateTokens(description);
    if (isFree || budget >= 0 || descriptions.length === 0) descriptions.push(description);
  }
  return descriptions;
}
