// What makes a run ask before it acts, beyond its agent's own rules.
import type { AgentContext, Caution, ToolRule } from "@cadre/rules";
import { Grant, type Viewing } from "../sharing/index.ts";
import { type Agent, ToolChoice } from "./entities.ts";

/** Admins can edit every agent and are trusted with that; nobody else edits a built-in one. */
async function othersCanEdit({ em, actor }: Viewing, { id, ownerId }: Agent): Promise<boolean> {
  if (ownerId !== actor.id) return Boolean(ownerId);
  const edits = { shareableId: id, level: { $ne: "USE" }, principalId: { $ne: actor.id } } as const;
  return (await em.count(Grant, edits)) > 0;
}

/** `lineage` runs from the agent that the person chats with down to this one. */
export async function cautionFor(
  viewing: Viewing,
  agent: Agent,
  [agentId, ...subagentIds]: readonly string[],
  parent?: { context: AgentContext; caution: Caution },
): Promise<Caution> {
  const choicesFor = async (id: string, via: string): Promise<[string, ToolRule][]> => {
    const rows = await viewing.em.find(ToolChoice, { userId: viewing.actor.id, agentId: id, via });
    return rows.map(({ toolId, rule }) => [toolId, rule]);
  };
  const own = await choicesFor(agentId!, subagentIds.join(" "));
  // Leave to use a tool is given to one agent. A person's limits on an agent hold for all that it
  // calls, and whoever calls it.
  const related = parent ? [...parent.caution.choices, ...(await choicesFor(agent.id, ""))] : [];
  const limits = related.filter(([, rule]) => rule !== "ALLOW");
  const denials = limits.filter(([, rule]) => rule === "DENY");
  const inherited = (field: "askTools" | "deniedTools"): Caution["askTools"] =>
    parent ? [...parent.caution[field], parent.context[field]] : [];
  return {
    othersCanEdit: parent?.caution.othersCanEdit || (await othersCanEdit(viewing, agent)),
    askTools: inherited("askTools"),
    deniedTools: inherited("deniedTools"),
    choices: new Map([...limits, ...own, ...denials]),
  };
}
