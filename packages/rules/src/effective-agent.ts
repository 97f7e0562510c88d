// What is stored is a wish; this computes what one person's run gets. It never writes.
import { type AgentContext, DEFAULT_MAX_ROUNDS } from "./context.ts";
import type { Person } from "./permissions.ts";
import {
  availableSkills,
  type DescribedSkill,
  describeSkill,
  estimateTokens,
  skillContent,
} from "./prompt.ts";
import { selects } from "./selections.ts";
import { comesWithAll, may, type ShareFacts } from "./sharing.ts";
import { HAS_SKILLS, type ToolManifest, type ToolsetManifest } from "./toolsets.ts";

/** How much of a prompt the descriptions of skills that come from "all" may fill. */
export const ALL_SKILLS_TOKEN_BUDGET = 8_000;

export const ENFORCEMENTS = ["WARNING", "STRICT"] as const;
export type Enforcement = (typeof ENFORCEMENTS)[number];

export const OMISSION_REASONS = [
  "NO_ACCESS",
  "DISABLED",
  "TRASHED",
  "CHAT_MODE",
  "MANUAL_ACTIVATION",
  "CONDITION_UNMET",
  "MISSING_TOOLS",
  "PRELOAD_FAILED",
] as const;

export interface Omission {
  kind: "tool" | "skill";
  id: string;
  reason: (typeof OMISSION_REASONS)[number];
  detail?: string;
}

type Why = Pick<Omission, "reason" | "detail">;

export interface SkillFacts extends ShareFacts, DescribedSkill {
  id: string;
  ownerHandle: string | null;
  revision: number;
  enabled: boolean;
  trashed: boolean;
  requiredTools: readonly string[];
  enforcement: Enforcement;
}

export type Preload = { text: string } | { problem: string };

export interface Circumstances<Tool extends ToolManifest> {
  context: AgentContext;
  person: Person;
  toolsets: readonly ToolsetManifest<Tool>[];
  conditions: ReadonlySet<string>;
  /** At least those that the context lists or that "all" gives the person, newest first. */
  skills: readonly SkillFacts[];
}

export interface EffectiveAgent<Tool extends ToolManifest = ToolManifest> {
  systemPrompt: string;
  maxRounds: number;
  tools: Tool[];
  /** By the name that the model sees. */
  skills: Map<string, SkillFacts>;
  /** How many of them did not fit into the prompt. They can still be expanded by name. */
  undescribedSkillCount: number;
  omissions: Omission[];
}

/** `preloads` are the rendered `skillsToPreload`, by id. */
export function effectiveAgent<Tool extends ToolManifest>(
  circumstances: Circumstances<Tool>,
  preloads: ReadonlyMap<string, Preload>,
): EffectiveAgent<Tool> {
  const { context, toolsets } = circumstances;
  const omissions: Omission[] = [];

  const tools = offeredTools(circumstances, omissions);
  const skills = nameDistinctly(usableSkills(circumstances, tools, omissions));
  const preloaded = preloadedSkills(circumstances, skills, preloads, omissions);
  const descriptions = describeSkills(context, skills, preloaded);

  const idleTools = toolsets
    .filter(({ condition }) => condition === HAS_SKILLS && skills.size === 0)
    .flatMap((toolset) => toolset.tools);
  const sections = [
    context.systemPrompt,
    ...preloaded.values(),
    descriptions.length > 0 && availableSkills(descriptions),
  ];
  return {
    systemPrompt: sections.filter(Boolean).join("\n\n"),
    maxRounds: context.maxRounds ?? DEFAULT_MAX_ROUNDS,
    tools: tools.filter((tool) => !idleTools.includes(tool)),
    skills,
    undescribedSkillCount: skills.size - preloaded.size - descriptions.length,
    omissions,
  };
}

/** The skills that the context asks for on this person's behalf, in the order of the prompt. */
function wishedSkills(
  context: AgentContext,
  person: Person,
  skills: readonly SkillFacts[],
): SkillFacts[] {
  if ("list" in context.skills) return inOrderOf(context.skills.list, skills);
  const isSelected = selects(context.skills);
  const isOwn = (skill: SkillFacts): number => Number(skill.ownerId === person.id);
  return skills
    .filter((skill) => !skill.trashed && isSelected(skill.id) && comesWithAll(person, skill))
    .toSorted((first, second) => isOwn(second) - isOwn(first));
}

function offeredTools<Tool extends ToolManifest>(
  circumstances: Circumstances<Tool>,
  omissions: Omission[],
): Tool[] {
  const isSelected = selects(circumstances.context.tools);
  return circumstances.toolsets.flatMap((toolset) => {
    const wished = toolset.tools.filter(
      ({ name }) => toolset.tier === "always" || isSelected(name),
    );
    const why = whyNotToolset(toolset, circumstances);
    if (!why) return wished;
    omissions.push(...wished.map(({ name }): Omission => ({ kind: "tool", id: name, ...why })));
    return [];
  });
}

function whyNotToolset(
  { inChatMode, underManualActivation, condition }: ToolsetManifest,
  { context, conditions }: Circumstances<ToolManifest>,
): Why | undefined {
  if (context.mode === "CHAT" && !inChatMode) return { reason: "CHAT_MODE" };
  if (context.activation === "MANUAL" && !underManualActivation) {
    return { reason: "MANUAL_ACTIVATION" };
  }
  if (condition && condition !== HAS_SKILLS && !conditions.has(condition)) {
    return { reason: "CONDITION_UNMET", detail: condition };
  }
  return undefined;
}

function usableSkills(
  { context, person, skills }: Circumstances<ToolManifest>,
  tools: readonly ToolManifest[],
  omissions: Omission[],
): SkillFacts[] {
  const offered = new Set(tools.map(({ name }) => name));
  const whyNot = (skill: SkillFacts): Why | undefined => {
    if (!may(person, "USE", skill)) return { reason: "NO_ACCESS" };
    if (skill.trashed) return { reason: "TRASHED" };
    if (!skill.enabled) return { reason: "DISABLED" };
    if (context.mode === "CHAT") return { reason: "CHAT_MODE" };
    const missing = skill.requiredTools.filter((tool) => !offered.has(tool));
    if (skill.enforcement === "STRICT" && missing.length > 0) {
      return { reason: "MISSING_TOOLS", detail: missing.join(", ") };
    }
    return undefined;
  };
  return wishedSkills(context, person, skills).filter((skill) => {
    const why = whyNot(skill);
    if (why) omissions.push({ kind: "skill", id: skill.id, ...why });
    return !why;
  });
}

/** Names are unique only per owner, so those that clash get their owner's handle in front. */
function nameDistinctly(skills: readonly SkillFacts[]): Map<string, SkillFacts> {
  const namesakes = Map.groupBy(skills, ({ name }) => name.toLowerCase());
  return new Map(
    skills.map((skill) => {
      const clashes = namesakes.get(skill.name.toLowerCase())!.length > 1;
      const qualified = clashes && skill.ownerHandle !== null;
      return [qualified ? `${skill.ownerHandle}/${skill.name}` : skill.name, skill];
    }),
  );
}

/** In the order of the prompt. */
export function skillsToPreload(circumstances: Circumstances<ToolManifest>): SkillFacts[] {
  const { preloadSkills } = circumstances.context;
  if ("list" in preloadSkills && preloadSkills.list.length === 0) return [];
  const usable = usableSkills(circumstances, offeredTools(circumstances, []), []);
  if ("list" in preloadSkills) return inOrderOf(preloadSkills.list, usable);
  const isSelected = selects(preloadSkills);
  return usable.filter(({ id }) => isSelected(id));
}

function inOrderOf(ids: readonly string[], skills: readonly SkillFacts[]): SkillFacts[] {
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** The prompt's sections, by skill id. A skill that cannot be preloaded stays expandable. */
function preloadedSkills(
  circumstances: Circumstances<ToolManifest>,
  skills: ReadonlyMap<string, SkillFacts>,
  preloads: ReadonlyMap<string, Preload>,
  omissions: Omission[],
): Map<string, string> {
  const names = new Map([...skills].map(([name, { id }]) => [id, name]));
  const fail = (id: string, detail: string): void => {
    omissions.push({ kind: "skill", id, reason: "PRELOAD_FAILED", detail });
  };
  const { preloadSkills } = circumstances.context;
  const explained = new Set([...names.keys(), ...omissions.map(({ id }) => id)]);
  const unexplained =
    "list" in preloadSkills ? preloadSkills.list.filter((id) => !explained.has(id)) : [];
  for (const { id } of inOrderOf(unexplained, circumstances.skills)) {
    fail(id, '"All" does not give this person the skill.');
  }

  const sections = new Map<string, string>();
  for (const { id } of skillsToPreload(circumstances)) {
    const preload = preloads.get(id) ?? { problem: "Too many skills are preloaded." };
    if ("text" in preload) sections.set(id, skillContent(names.get(id)!, preload.text));
    else fail(id, preload.problem);
  }
  return sections;
}

function describeSkills(
  context: AgentContext,
  skills: ReadonlyMap<string, SkillFacts>,
  preloaded: ReadonlyMap<string, string>,
): string[] {
  const descriptions: string[] = [];
  let budget = "list" in context.skills ? Infinity : ALL_SKILLS_TOKEN_BUDGET;
  for (const [name, skill] of skills) {
    if (preloaded.has(skill.id)) continue;
    const description = describeSkill({ ...skill, name });
    budget -= estimateTokens(description);
    if (budget < 0 && descriptions.length > 0) break;
    descriptions.push(description);
  }
  return descriptions;
}
