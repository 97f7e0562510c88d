// The tool by which a model finds and loads what its prompt leaves out.
import { describeSkill, escapeMarkup, thingNamed, toolId } from "@cadre/rules";
import type { RunContext, Tool, Toolset } from "../tools/index.ts";
import { type Capability, toolInReach } from "./catalogue.ts";
import { type Found, searchCapabilities } from "./search.ts";

const MAX_FOUND = 8;
const MAX_NAMES = 10;
const SUMMARY_LENGTH = 160;

interface Outcome {
  chosen: Capability[];
  nearMisses: Capability[];
  unknownNames: string[];
}

const activate: Tool = {
  name: "activate",
  description: "Finds and loads more skills and tools.",
  effect: "read",
  isOfUse: ({ findableCount }) => findableCount > 0,
  parameters: {
    type: "object",
    properties: {
      intent: { type: "string", maxLength: 2_000, description: "One task, in a few keywords." },
      names: {
        type: "array",
        items: { type: "string", maxLength: 300 },
        maxItems: MAX_NAMES,
        description: "Loads these instead of searching.",
      },
    },
    additionalProperties: false,
  },
  async run(input, context) {
    const { intent = "", names = [] } = input as { intent?: string; names?: string[] };
    if (!intent.trim() && names.length === 0) {
      return { ok: false, text: "Say in intent what you want to do." };
    }
    const outcome = byNames(context, names);
    // A model that guesses at names is still served by its intent.
    if (outcome.chosen.length === 0) {
      const request = intent.trim() || names.join(" ");
      const found = await searchCapabilities(context, request, MAX_FOUND);
      const isChosen = ({ chosen }: Found): boolean => chosen;
      outcome.chosen = found.filter(isChosen);
      outcome.nearMisses = found.filter((capability) => !isChosen(capability));
    }

    const activated = outcome.chosen
      .flatMap((capability) => (capability.kind === "TOOL" ? toolId(capability.tool) : []))
      .filter((id) => context.agent.onDemandTools.has(id));
    return {
      ok: true,
      text: describe(outcome),
      // A tool stays among those offered, but a skill is described nowhere else.
      ...(outcome.chosen.some(({ kind }) => kind === "SKILL") && { lasting: true }),
      ...(activated.length > 0 && { activated }),
    };
  },
};

function byNames({ agent }: RunContext, names: readonly string[]): Outcome {
  const outcome: Outcome = { chosen: [], nearMisses: [], unknownNames: [] };
  for (const name of new Set(names.map((written) => written.trim()))) {
    const tool = toolInReach(agent, agent.toolIds.get(name) ?? name);
    const skill = thingNamed(agent.skills, name);
    if (tool) outcome.chosen.push({ kind: "TOOL", name: tool.name, tool });
    if (skill) outcome.chosen.push({ kind: "SKILL", name, skill });
    if (!tool && !skill) outcome.unknownNames.push(name);
  }
  return outcome;
}

function describe({ chosen, nearMisses, unknownNames }: Outcome): string {
  const tools = new Set(chosen.filter(({ kind }) => kind === "TOOL").map(({ name }) => name));
  const skills = chosen.flatMap((found) =>
    found.kind === "SKILL" ? describeSkill({ ...found.skill, name: found.name }) : [],
  );
  const paragraphs = [
    unknownNames.length > 0 && `Nothing available is named ${unknownNames.join(", ")}.`,
    tools.size > 0 && `Activated tools: ${[...tools].join(", ")}.`,
    skills.length > 0 && ["These skills are now available:", ...skills].join("\n"),
    chosen.length === 0 && "Nothing was activated. Other words may find more.",
    nearMisses.length > 0 &&
      ["If one of these fits, activate it by names:", ...nearMisses.map(summarize)].join("\n"),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** On one line, so that a description cannot pass for another entry. */
function summarize(capability: Capability): string {
  const { description } = capability.kind === "SKILL" ? capability.skill : capability.tool;
  const summary = description.slice(0, SUMMARY_LENGTH).replace(/\s+/g, " ").toWellFormed();
  return `- ${capability.name} (${capability.kind.toLowerCase()}): ${escapeMarkup(summary)}`;
}

export const activatorToolset: Toolset = {
  name: "activator",
  tier: "always",
  inChatMode: false,
  underManualActivation: false,
  tools: [activate],
};
