// What the viewer's own run of an agent has within reach.
import type { EffectiveAgent } from "@cadre/rules";
import { type Call, Id, Input, OneOf, operation, SEARCH_FIELDS } from "../platform/index.ts";
import { nameKeyOf, requireSeen } from "../sharing/index.ts";
import { skillFacts } from "../skills/index.ts";
import { installedTools } from "../tools/index.ts";
import { computeEffective } from "./effective.ts";
import { ANY_AGENT } from "./entities.ts";
import { type Reference, referenceTo, referenceToTool } from "./sight.ts";

const MAX_FOUND = 50;

export const PIN_KINDS = ["SKILL"] as const;

async function ownRun(call: Call, agentId: string): Promise<EffectiveAgent> {
  const { platform, actor } = call;
  const { context } = await requireSeen(call, ANY_AGENT, agentId);
  return computeEffective(platform, context, actor, await skillFacts(platform, actor, context));
}

/** Those whose name begins with the text come first. */
function matching(
  references: readonly Reference[],
  search: string | null | undefined,
): Reference[] {
  const text = nameKeyOf(search ?? "");
  const begins = ({ name }: Reference): number => Number(nameKeyOf(name).startsWith(text));
  return references
    .filter(({ name, description }) => nameKeyOf(`${name} ${description}`).includes(text))
    .toSorted((first, second) => begins(second) - begins(first))
    .slice(0, MAX_FOUND);
}

export const listTools = operation({
  name: "tool.list",
  input: Input({ search: SEARCH_FIELDS.search }),
  permission: "signed-in",
  effect: "read",
  run: ({ search }, { platform }) =>
    matching(installedTools(platform).map(referenceToTool), search),
});

export const getToolIds = operation({
  name: "agent.toolIds",
  input: Input({ agentId: Id }),
  permission: "agent:read",
  effect: "read",
  run: async ({ agentId }, call) => (await ownRun(call, agentId)).toolIds,
});

export const listPinnable = operation({
  name: "agent.pinnable",
  input: Input({ agentId: Id, kind: OneOf(PIN_KINDS), search: SEARCH_FIELDS.search }),
  permission: "chat:use",
  effect: "read",
  async run({ agentId, search }, call) {
    const { pinnableSkills } = await ownRun(call, agentId);
    return matching(pinnableSkills.map(referenceTo), search);
  },
});
