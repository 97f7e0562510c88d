// What a run that a person started shares with the runs of its subagents.
import type { Platform } from "../platform/index.ts";
import type { ToolRequest } from "./entities.ts";

export const TREE_LIMITS = { subagentRuns: 32, subagentRounds: 100 };

export interface RunTree {
  rootId: string;
  subagentRuns: number;
  subagentRounds: number;
  /** Every request so far, all of them answered, if the tree is being taken up after a wait. */
  answered?: readonly ToolRequest[];
}

export function newTree(rootId: string): RunTree {
  return { rootId, subagentRuns: 0, subagentRounds: 0 };
}

const COUNT = {
  name: "count-tree",
  text: `
    select count(distinct runs.id)::int as "subagentRuns",
           count(*) filter (where role = 'assistant')::int as "subagentRounds"
    from runs join messages on run_id = runs.id where root_run_id = $1`,
};

export async function loadTree(
  { database }: Platform,
  rootId: string,
  answered: readonly ToolRequest[],
): Promise<RunTree> {
  const [counts] = await database.query<Omit<RunTree, "rootId">>(COUNT, [rootId]);
  return { ...counts!, rootId, answered };
}
