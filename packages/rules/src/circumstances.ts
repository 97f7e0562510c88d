// What the effective agent is worked out from, and how it says what it left out.
import type { AgentContext } from "./context.ts";
import type { Person } from "./permissions.ts";
import type { DescribedSkill } from "./prompt.ts";
import type { ShareFacts } from "./sharing.ts";
import type { Enforcement } from "./skills.ts";
import type { ToolManifest, ToolsetManifest } from "./toolsets.ts";

export const OMISSION_REASONS = [
  "NO_ACCESS",
  "DISABLED",
  "TRASHED",
  "CHAT_MODE",
  "MANUAL_ACTIVATION",
  "CONDITION_UNMET",
  "MISSING_TOOLS",
  "PRELOAD_FAILED",
  "EXPANSION_OFF",
  "NOT_PINNED",
] as const;

export interface Omission {
  kind: "tool" | "skill";
  id: string;
  reason: (typeof OMISSION_REASONS)[number];
  detail?: string;
}

export type Why = Pick<Omission, "reason" | "detail">;

export interface SkillFacts extends ShareFacts, DescribedSkill {
  id: string;
  ownerHandle: string | null;
  revision: number;
  enabled: boolean;
  trashed: boolean;
  /** By the person that the facts were gathered for. */
  installed: boolean;
  modelInvocable: boolean;
  userInvocable: boolean;
  requiredTools: readonly string[];
  enforcement: Enforcement;
}

export interface Circumstances<Tool extends ToolManifest = ToolManifest> {
  context: AgentContext;
  person: Person;
  toolsets: readonly ToolsetManifest<Tool>[];
  conditions: ReadonlySet<string>;
  /** At least those that are listed, installed or given by "all", newest first. */
  skills: readonly SkillFacts[];
  /** The ids of what the person has pinned in this conversation. */
  pins?: readonly string[];
}
