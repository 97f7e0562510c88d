// The agents that other agents list as their subagents, with their callers.
import { may } from "@cadre/rules";
import { type FilterQuery, raw } from "@mikro-orm/core";
import { Input, isId, operation, type Page, SEARCH_FIELDS } from "../platform/index.ts";
import { asFacts, FACT_COLUMNS, type FactRow, listSeen, managedBy } from "../sharing/index.ts";
import { Agent, ANY_AGENT } from "./entities.ts";
import { type Reference, referenceTo } from "./references.ts";
import { type AgentView, viewAgents } from "./views.ts";

const MAX_NAMED = 20;

export interface Subagent {
  agent: AgentView;
  callers: Reference[];
  moreCallerCount: number;
  hiddenCallerCount: number;
}

/** What an agent lists is for its editors to read, and how widely one is used for its managers. */
export const listSubagents = operation({
  name: "agent.subagents",
  input: Input(SEARCH_FIELDS),
  permission: "agent:read",
  effect: "read",
  async run(input, call): Promise<Page<Subagent>> {
    const { em, actor } = call;
    const rows = await em
      .createQueryBuilder(Agent)
      .select([...FACT_COLUMNS])
      .addSelect(raw("context -> 'subagents' -> 'list' as listed"))
      .where({ trashedAt: null })
      .andWhere("context -> 'subagents' -> 'list' -> 0 is not null")
      .orderBy({ nameKey: "asc" })
      .execute<(FactRow & { listed: string[] })[]>();
    const calls = (await asFacts(em, [actor], rows)).flatMap((caller) =>
      caller.listed.filter(isId).map((id) => ({ id, caller, isOpen: may(actor, "EDIT", caller) })),
    );
    const bySubagent = Map.groupBy(calls, ({ id }) => id);

    const openIds = [...new Set(calls.filter(({ isOpen }) => isOpen).map(({ id }) => id))];
    const shown = {
      $or: [{ id: openIds }, { $and: [{ id: [...bySubagent.keys()] }, managedBy(em, actor)] }],
    };
    const page = await listSeen(call, ANY_AGENT, input, [], [shown as FilterQuery<Agent>]);
    const nodes = viewAgents(call, page.nodes).map((agent): Subagent => {
      const all = bySubagent.get(agent.id)!;
      const open = all.filter(({ isOpen }) => isOpen);
      const callers = open.slice(0, MAX_NAMED).map(({ caller }) => referenceTo(caller));
      return {
        agent,
        callers,
        moreCallerCount: open.length - callers.length,
        hiddenCallerCount: may(actor, "MANAGE", agent) ? all.length - open.length : 0,
      };
    });
    return { ...page, nodes };
  },
});
