import {
  getToolIds,
  listOptionalTools,
  listPinnable,
  listTools,
  listUnknownTools,
} from "@cadre/core/agents";
import { type Caller, invoke } from "@cadre/core/platform";
import { PIN_KINDS } from "@cadre/rules";
import { builder, calling } from "../builder.ts";
import { Skill } from "../skills/skills.ts";
import { Reference } from "./context.ts";

export const PinKind = builder.enumType("PinKind", { values: PIN_KINDS });

/** Worked out once for a whole page of skills. */
const toolIdsByAgent = new WeakMap<Caller, Map<string, Promise<ReadonlyMap<string, string>>>>();

function toolIdsOf(caller: Caller, agentId: string): Promise<ReadonlyMap<string, string>> {
  const known =
    toolIdsByAgent.get(caller) ?? new Map<string, Promise<ReadonlyMap<string, string>>>();
  toolIdsByAgent.set(caller, known);
  if (!known.has(agentId)) known.set(agentId, invoke(getToolIds, { agentId }, caller));
  return known.get(agentId)!;
}

builder.objectField(Skill, "missingTools", (t) =>
  t.stringList({
    description: "Its required tools that the viewer's run of this agent lacks.",
    args: { agentId: t.arg.id({ description: "Omitted gives an empty list." }) },
    extensions: { cost: 40 },
    async resolve({ requiredTools }, { agentId }, { caller }) {
      if (!agentId) return [];
      const toolIds = await toolIdsOf(caller, agentId);
      return requiredTools.filter((tool) => !toolIds.has(tool));
    },
  }),
);

builder.queryFields((t) => ({
  tools: t.field({
    type: [Reference],
    description: "Up to 50 of the built-in tools and those of the servers that the caller may use.",
    args: { search: t.arg.string() },
    ...calling(listTools),
  }),
  unknownTools: t.stringList({
    description:
      "Of these names, those that a skill would require in vain in any run of the caller's.",
    args: { names: t.arg.stringList({ required: true }) },
    ...calling(listUnknownTools),
  }),
  optionalTools: t.field({
    type: [Reference],
    description: "The built-in tools that an agent gets only when `tools` selects them.",
    ...calling(listOptionalTools),
  }),
  pinnable: t.field({
    type: [Reference],
    description: "Up to 50 of the things that the viewer can pin in a conversation with the agent.",
    args: {
      agentId: t.arg.id({ required: true }),
      kind: t.arg({
        type: PinKind,
        required: true,
        description: "For CONVERSATION, use `conversations`.",
      }),
      search: t.arg.string(),
    },
    ...calling(listPinnable),
  }),
}));
