// Whether a call is allowed, asks or is denied. An agent can only tighten; only the person loosens.
import { type Selection, selects } from "./selections.ts";
import { type ToolManifest, toolId } from "./toolsets.ts";

export const TOOL_RULES = ["ALLOW", "ASK", "DENY"] as const;
export type ToolRule = (typeof TOOL_RULES)[number];

/** What holds beyond the agent's own rules. */
export interface Caution {
  /** Of this agent or of any that called it: someone else may have written its instructions. */
  othersCanEdit: boolean;
  /** The rules of the agents that called it, so that a subagent is no way around them. */
  askTools: readonly Selection[];
  deniedTools: readonly Selection[];
  /** The person's own for this agent, by tool id. */
  choices: ReadonlyMap<string, ToolRule>;
}

export const NO_CAUTION: Caution = {
  othersCanEdit: false,
  askTools: [],
  deniedTools: [],
  choices: new Map(),
};

export function toolRules(
  own: { askTools: Selection; deniedTools: Selection },
  caution: Caution,
): (tool: ToolManifest) => ToolRule {
  const asking = [own.askTools, ...caution.askTools].map(selects);
  const denying = [own.deniedTools, ...caution.deniedTools].map(selects);
  return (tool) => {
    const id = toolId(tool);
    if (denying.some((denies) => denies(id))) return "DENY";
    const choice = caution.choices.get(id);
    if (choice) return choice === "ALLOW" && tool.asks === "always" ? "ASK" : choice;
    return asking.some((asks) => asks(id)) || asksByDefault(tool, caution) ? "ASK" : "ALLOW";
  };
}

function asksByDefault({ asks, effect, sendsData }: ToolManifest, caution: Caution): boolean {
  if (asks) return asks === "always";
  if (effect === "destructive") return true;
  return caution.othersCanEdit && (effect === "write" || Boolean(sendsData));
}
