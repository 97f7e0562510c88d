// What a run would get, told without naming anything that the viewer may not see.
import { may, notFound, type Omission, Refusal } from "@cadre/rules";
import { actorFor } from "../access/index.ts";
import { modelCatalogue } from "../models/index.ts";
import type { Actor, Platform } from "../platform/index.ts";
import { type Seen, withGrants } from "../sharing/index.ts";
import { skillFacts } from "../skills/index.ts";
import { installedTools } from "../tools/index.ts";
import { computeEffective, whyUnavailable } from "./effective.ts";
import type { Agent } from "./entities.ts";
import { type Reference, referenceTo, referenceToTool } from "./sight.ts";

export interface OmissionView extends Pick<Omission, "reason" | "detail"> {
  reference: Reference;
}

export interface MissingToolsView {
  skill: Reference;
  tools: string[];
  leftOut: boolean;
}

export interface EffectiveView {
  problem: string | undefined;
  systemPrompt: string | null;
  tools: Reference[];
  skills: Reference[];
  hiddenSkillCount: number;
  undescribedSkillCount: number;
  missingTools: MissingToolsView[];
  omissions: OmissionView[];
  hiddenOmissionCount: number;
}

async function whyNoRun(
  platform: Platform,
  person: Actor,
  agent: Agent,
): Promise<string | undefined> {
  const [forPerson] = await withGrants(platform.database.fork(), [person], [agent]);
  if (!may(person, "USE", forPerson!)) return "This agent is not shared with this person.";
  if (!person.permissions.has("chat:use")) return "This person's roles do not allow chatting.";
  return whyUnavailable(agent, await modelCatalogue(platform));
}

export async function previewRun(
  platform: Platform,
  viewer: Actor,
  agent: Seen<Agent>,
  userId: string,
): Promise<EffectiveView> {
  if (userId !== viewer.id && !may(viewer, "MANAGE", agent)) {
    throw new Refusal("FORBIDDEN", "Only those who manage an agent may preview another's run.");
  }
  const person = await actorFor(platform, userId);
  if (!person) throw notFound("active person");

  const skills = await skillFacts(platform, person, agent.context);
  // The facts already hold the grants of the person that they were loaded for.
  const forViewer =
    userId === viewer.id ? skills : await withGrants(platform.database.fork(), [viewer], skills);
  const visible = skills.filter((_skill, index) => may(viewer, "USE", forViewer[index]!));
  const whole = await computeEffective(platform, agent.context, person, skills);
  // Worked out again, not filtered: hidden skills also show in the prompt and in others' names.
  const shown =
    visible.length === skills.length
      ? whole
      : await computeEffective(platform, agent.context, person, visible);

  const references = new Map(
    [...visible.map(referenceTo), ...installedTools(platform).map(referenceToTool)].map(
      (reference) => [reference.id, reference],
    ),
  );
  const omissions = whole.omissions.flatMap(({ id, reason, detail }) => {
    const reference = references.get(id);
    return reference ? { reference, reason, detail } : [];
  });
  const readsContext = may(viewer, "EDIT", agent);
  return {
    problem: await whyNoRun(platform, person, agent),
    systemPrompt: readsContext ? shown.systemPrompt : null,
    tools: whole.tools.map(referenceToTool),
    skills: [...shown.skills.values()].map(referenceTo),
    hiddenSkillCount: whole.skills.size - shown.skills.size,
    undescribedSkillCount: whole.undescribedSkillCount,
    missingTools: shown.missingTools.map(({ skillId, ...missing }) => ({
      ...missing,
      skill: references.get(skillId)!,
    })),
    omissions: readsContext ? omissions : [],
    hiddenOmissionCount: readsContext ? whole.omissions.length - omissions.length : 0,
  };
}
