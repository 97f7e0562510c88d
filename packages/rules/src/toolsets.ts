import type { DescribedSkill } from "./prompt.ts";

export type Effect = "read" | "write" | "destructive";

export interface ToolManifest {
  /** Also its id in an agent's `tools`. */
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: object;
  effect: Effect;
  /** Offered only to a run that has such a skill. */
  isOfUseWith?: (skill: DescribedSkill) => boolean;
}

/** All that decides whether a run is offered a toolset. There is no list elsewhere. */
export interface ToolsetManifest<Tool extends ToolManifest = ToolManifest> {
  name: string;
  /** "always" cannot be deselected; "default" is offered when selected. */
  tier: "always" | "default";
  /** Offered only while this holds. */
  condition?: string;
  inChatMode: boolean;
  underManualActivation: boolean;
  tools: readonly Tool[];
}

export const SKILL_EXPANSION = "skill expansion is switched on";
