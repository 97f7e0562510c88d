import { HAS_SKILLS, Refusal, type SkillFacts } from "@cadre/rules";
import type { Json } from "../platform/index.ts";
import type { Tool, Toolset } from "../tools/index.ts";
import { compiledSkill } from "./rendering.ts";

const MAX_SUGGESTIONS = 20;

const expandSkill: Tool = {
  name: "expand_skill",
  description: "Returns the instructions of one of the available skills.",
  effect: "read",
  parameters: {
    type: "object",
    properties: {
      name: { type: "string", description: "The skill's name, exactly as listed." },
      vars: {
        type: "object",
        description: "Values for the skill's parameters, by name.",
        properties: {},
        additionalProperties: true,
      },
    },
    required: ["name"],
    additionalProperties: false,
  },
  async run(input, { platform, agent }) {
    const { name, vars } = input as { name: string; vars?: Json };
    const skill = await compiledSkill(platform, findSkill(agent.skills, name));
    return skill.render(vars);
  },
};

function findSkill(skills: ReadonlyMap<string, SkillFacts>, name: string): SkillFacts {
  const loosely = name.trim().toLowerCase();
  const skill =
    skills.get(name) ?? skills.entries().find(([known]) => known.toLowerCase() === loosely)?.[1];
  if (skill) return skill;
  const known = skills.keys().take(MAX_SUGGESTIONS).toArray().join(", ");
  throw new Refusal("NOT_FOUND", `No skill of this name is available. Some that are: ${known}.`);
}

export const skillsToolset: Toolset = {
  name: "skills",
  tier: "always",
  condition: HAS_SKILLS,
  inChatMode: false,
  underManualActivation: true,
  tools: [expandSkill],
};
