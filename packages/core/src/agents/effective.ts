// Gathers the facts from which `effectiveAgent` works out what a run gets.
import { hash } from "node:crypto";
import type { Model } from "@cadre/agent-loop";
import {
  type AgentContext,
  type ContextPatch,
  type EffectiveAgent,
  effectiveAgent,
  type Person,
  Refusal,
  SKILL_EXPANSION,
  type SkillFacts,
  skillsToPreload,
} from "@cadre/rules";
import { actorFor } from "../access/index.ts";
import { AI_IS_OFF, type ModelCatalogue, modelCatalogue, type ModelView } from "../models/index.ts";
import { perPlatform, type Platform, refuse, VersionedCache } from "../platform/index.ts";
import { requireAbility, requireSeen } from "../sharing/index.ts";
import { preload, skillFacts } from "../skills/index.ts";
import { installedToolsets, type RunContext, type Tool } from "../tools/index.ts";
import { type Agent, ANY_AGENT } from "./entities.ts";
import { applyPatch } from "./patching.ts";

const CACHED_PLANS = 1_000;
const MAX_LOGGED_SKILLS = 20;

export async function computeEffective(
  platform: Platform,
  context: AgentContext,
  person: Person,
  skills: readonly SkillFacts[],
  pins?: readonly string[],
): Promise<EffectiveAgent<Tool>> {
  const toolsets = installedToolsets(platform);
  const { skillExpansion } = await modelCatalogue(platform);
  const conditions = new Set(skillExpansion ? [SKILL_EXPANSION] : []);
  const circumstances = { context, person, skills, toolsets, conditions, pins };
  return effectiveAgent(circumstances, await preload(platform, skillsToPreload(circumstances)));
}

/** Once for each plan, not for each run: a strict skill from "all" would else flood the log. */
function logMissingTools({ log }: Platform, agentId: string, agent: EffectiveAgent): void {
  const byOutcome = Map.groupBy(agent.missingTools, ({ leftOut }) => leftOut);
  for (const [leftOut, skills] of byOutcome) {
    const details = { agentId, count: skills.length, skills: skills.slice(0, MAX_LOGGED_SKILLS) };
    if (leftOut) log.error(details, "Strict skills lack required tools and are left out");
    else log.warn(details, "Skills lack required tools");
  }
}

/** Why no run of this agent can start now, whoever asks. */
export function whyUnavailable(agent: Agent, models: ModelCatalogue): string | undefined {
  if (!models.enabled) return AI_IS_OFF;
  if (agent.trashedAt) return "This agent is in the trash.";
  if (!agent.enabled) return "This agent is switched off.";
  if (!models.chosen(agent.context.model)) {
    return "This agent's model has been removed. Someone who edits it must choose another.";
  }
  return undefined;
}

/** All that one round of a run needs. */
export interface RunPlan extends RunContext {
  model: Model;
  modelView: ModelView;
  /** Names the prompt and the tools. */
  promptHash: string;
}

const plans = perPlatform(() => new VersionedCache<RunPlan>(CACHED_PLANS));

export interface PlanRequest {
  userId: string;
  agentId: string;
  /** An editor's unsaved changes, merged as a save would merge them. */
  draft?: ContextPatch | null;
  /** The ids of what the person has pinned. */
  pins?: readonly string[];
}

/** As fresh as the counters that this server last saw. Refuses if no run is possible. */
export function planRun(platform: Platform, request: PlanRequest): Promise<RunPlan> {
  const { userId, agentId, draft, pins = [] } = request;
  const key = `${userId} ${agentId} ${pins.join()} ${draft ? hash("sha256", JSON.stringify(draft)) : ""}`;
  return plans(platform).get(key, platform.counters.both, async () => {
    const actor = await actorFor(platform, userId);
    if (!actor?.permissions.has("chat:use")) throw refuse(actor, "chat:use");
    const viewing = { em: platform.database.fork(), actor };
    const stored = await requireSeen(viewing, ANY_AGENT, agentId);
    if (draft) {
      requireAbility(stored, "edit");
      const patching = { ...stored, latest: stored.context, base: stored.context };
      stored.context = (await applyPatch({ ...viewing, platform }, patching, draft)).context;
    }

    const models = await modelCatalogue(platform);
    const problem = whyUnavailable(stored, models);
    if (problem) throw new Refusal("UNAVAILABLE", problem);
    const modelView = models.chosen(stored.context.model)!;
    const model = models.connect(modelView);

    const skills = await skillFacts(platform, actor, stored.context);
    const agent = await computeEffective(platform, stored.context, actor, skills, pins);
    logMissingTools(platform, agentId, agent);
    const promptHash = hash(
      "sha256",
      JSON.stringify([agent.systemPrompt, agent.tools]),
      "base64url",
    );
    return { platform, actor, agent, model, modelView, promptHash };
  });
}
