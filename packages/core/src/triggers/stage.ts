// The prompt and tools that a real run would have, with the tested skill among those described.
import {
  type AgentContext,
  badInput,
  type EffectiveAgent,
  newContext,
  type Person,
  readAvailableSkills,
  Refusal,
  type SkillFacts,
} from "@cadre/rules";
import {
  AGENT_KIND,
  type Agent,
  computeEffective,
  GENERAL_PURPOSE_AGENT_ID,
  runFacts,
  whyUnavailable,
} from "../agents/index.ts";
import { type ModelCatalogue, modelCatalogue, type ModelView } from "../models/index.ts";
import type { Call, Platform } from "../platform/index.ts";
import { requireAbility, requireSeen, type Seen } from "../sharing/index.ts";
import { type Skill, SKILL_KIND, skillFacts } from "../skills/index.ts";

interface Subjects {
  skill: Seen<Skill>;
  agent: Seen<Agent> | undefined;
}

export interface Stage {
  skillId: string;
  model: ModelView;
  /** One for each description. */
  agents: EffectiveAgent[];
  rivalCount: number;
  describedInRuns: boolean;
}

export async function requireTestable(
  { database }: Platform,
  actor: Person,
  { skillId, agentId }: { skillId: string; agentId?: string | null },
): Promise<Subjects> {
  const viewing = { em: database.fork(), actor };
  const skill = await requireSeen(viewing, SKILL_KIND, skillId);
  requireAbility(skill, "edit");
  if (skill.trashedAt) {
    throw new Refusal("CONFLICT", "This skill is in the trash. Restore it first.");
  }
  return { skill, agent: agentId ? await requireSeen(viewing, AGENT_KIND, agentId) : undefined };
}

/** Refuses while either of the admin's switches is off. */
export async function requireModels(platform: Platform): Promise<ModelCatalogue> {
  const models = await modelCatalogue(platform);
  models.requireEnabled();
  if (models.skillExpansion) return models;
  throw new Refusal("UNAVAILABLE", "An admin has switched skill expansion off.");
}

function chooseModel(
  models: ModelCatalogue,
  agent: Seen<Agent> | undefined,
  reference: string | null | undefined,
): ModelView {
  const asked = reference ? models.require(reference, "model") : undefined;
  if (!agent) return asked ?? models.defaultModel;

  const own = models.chosen(agent.context.model);
  // Its editors decide which provider gets to read its prompt.
  if (asked && asked !== own && !agent.can.edit) {
    const message = "Only those who may edit this agent can test it with another model.";
    throw new Refusal("FORBIDDEN", message, { field: "model" });
  }
  const context = { ...agent.context, model: asked?.id ?? agent.context.model };
  const problem = whyUnavailable({ ...agent, context }, models);
  if (problem) throw new Refusal("UNAVAILABLE", problem);
  return asked ?? own!;
}

export async function setStage(
  { platform, actor }: Call,
  { skill: { id }, agent }: Subjects,
  descriptions: readonly string[],
  modelReference: string | null | undefined,
): Promise<Stage> {
  const model = chooseModel(await requireModels(platform), agent, modelReference);
  const context = agent?.context ?? newContext(GENERAL_PURPOSE_AGENT_ID);
  if (context.mode === "CHAT") throw badInput("agentId", "An agent in chat mode uses no skills.");

  const [ofRun, listing] = await Promise.all([
    runFacts(platform, actor, context),
    skillFacts(platform, actor, { ...context, skills: { list: [id] } }),
  ]);
  const saved = listing.find((facts) => facts.id === id)!;
  const runWith = (wish: AgentContext, tested: SkillFacts): Promise<EffectiveAgent> => {
    const skills = new Map([...ofRun.skills, tested].map((facts) => [facts.id, facts]));
    return computeEffective(platform, wish, actor, { ...ofRun, skills: [...skills.values()] });
  };

  let describedInRuns = true;
  const agents: EffectiveAgent[] = [];
  for (const description of descriptions) {
    const tested = { ...saved, description };
    const real = await runWith(context, tested);
    const isDescribed = describedIn(real).includes(id);
    describedInRuns &&= isDescribed;
    agents.push(isDescribed ? real : await runWith(withoutPreload(context, id), forced(tested)));
  }
  const rivalCount = describedIn(agents[0]!).length - 1;
  return { skillId: id, model, agents, rivalCount, describedInRuns };
}

function describedIn({ skills, systemPrompt }: EffectiveAgent): (string | undefined)[] {
  return readAvailableSkills(systemPrompt).map(({ name }) => skills.get(name)?.id);
}

/** An installed skill is described whatever the agent selects, and outside the token budget. */
function forced(skill: SkillFacts): SkillFacts {
  return { ...skill, installed: true, enabled: true, modelInvocable: true, enforcement: "WARNING" };
}

function withoutPreload(context: AgentContext, id: string): AgentContext {
  const before = context.preloadSkills;
  const preloadSkills =
    "list" in before
      ? { list: before.list.filter((listed) => listed !== id) }
      : { allExcept: [...before.allExcept, id] };
  return { ...context, preloadSkills };
}
