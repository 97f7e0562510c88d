// An agent's context: what is stored, and the one merge that changes it.
import { type Conflict, mergeFields, sameValue } from "./fields.ts";
import { badInput } from "./refusal.ts";
import {
  dropsHidden,
  patchSelection,
  type Selection,
  type SelectionPatch,
  selects,
  type Sight,
} from "./selections.ts";

export const AGENT_MODES = ["AGENT", "CHAT"] as const;
export const ACTIVATIONS = ["AUTO", "MANUAL"] as const;
export const DEFAULT_MAX_ROUNDS = 16;

/** Each selection, with the kind of thing that it holds. */
export const SELECTION_KINDS = {
  tools: "tool",
  skills: "skill",
  preloadSkills: "skill",
  knowledge: "corpus",
  mcpServers: "mcpServer",
  subagents: "agent",
  askTools: "tool",
  deniedTools: "tool",
} as const;

export type SelectionField = keyof typeof SELECTION_KINDS;
export const SELECTION_FIELDS = Object.keys(SELECTION_KINDS) as SelectionField[];

/** The approval rules. They bring nothing into a run, and only an agent's managers change them. */
export const RULE_FIELDS: readonly string[] = ["askTools", "deniedTools"];

export interface AgentSettings {
  systemPrompt: string;
  /** "provider-id/model-name"; null follows the default model. */
  model: string | null;
  mode: (typeof AGENT_MODES)[number];
  activation: (typeof ACTIVATIONS)[number];
  /** Null follows the default. */
  maxRounds: number | null;
}

export type AgentContext = AgentSettings & Record<SelectionField, Selection>;
export type ContextField = keyof AgentContext;
export type ContextPatch = Partial<AgentSettings & Record<SelectionField, SelectionPatch>>;
export type Sights = Record<SelectionField, Sight>;

export function newContext(generalPurposeAgentId: string): AgentContext {
  return {
    systemPrompt: "",
    model: null,
    mode: "AGENT",
    activation: "AUTO",
    maxRounds: null,
    tools: { allExcept: [] },
    skills: { allExcept: [] },
    preloadSkills: { list: [] },
    knowledge: { allExcept: [] },
    mcpServers: { list: [] },
    subagents: { list: [generalPurposeAgentId] },
    askTools: { list: [] },
    deniedTools: { list: [] },
  };
}

export function isSelectionField(field: string): field is SelectionField {
  return Object.hasOwn(SELECTION_KINDS, field);
}

export interface ContextMerge {
  context: AgentContext;
  /** What the patch itself changed. A preload that left with its skill does not count. */
  changed: ContextField[];
  /** These hold stored values, hidden ids included. */
  conflicts: Conflict[];
}

/** `base` is what the editor started from; pass `latest` again to let the patch win. */
export function mergeContext(
  latest: AgentContext,
  base: AgentContext,
  patch: ContextPatch,
  sights: Sights,
): ContextMerge {
  const settings = Object.entries(patch).filter(([field]) => !isSelectionField(field));
  const { changes, conflicts } = mergeFields(latest, base, Object.fromEntries(settings));

  for (const field of SELECTION_FIELDS) {
    const steps = patch[field];
    if (!steps) continue;
    const apply = (selection: Selection, how: SelectionPatch): Selection =>
      patchSelection(selection, how, sights[field], `context.${field}`);

    if ((steps.set || steps.reset) && !sameValue(base[field], latest[field])) {
      const yours = apply(base[field], { ...steps, dropHidden: true });
      conflicts.push({ field, yours, theirs: latest[field] });
    } else {
      const patched = apply(latest[field], steps);
      if (!sameValue(patched, latest[field])) changes[field] = patched;
    }
  }

  const context = { ...latest, ...changes };
  if (conflicts.length === 0) {
    context.preloadSkills = preloadsWithinSkills(context, latest, patch, sights.preloadSkills);
  }
  return { context, changed: Object.keys(changes) as ContextField[], conflicts };
}

function preloadsWithinSkills(
  { skills, preloadSkills }: AgentContext,
  before: AgentContext,
  patch: ContextPatch,
  sight: Sight,
): Selection {
  if ("allExcept" in preloadSkills) return preloadSkills;
  const isSelected = selects(skills);
  const outside = preloadSkills.list.filter((id) => !isSelected(id));

  const wasPreloaded = "list" in before.preloadSkills && selects(before.preloadSkills);
  if (outside.some((id) => !wasPreloaded || !wasPreloaded(id))) {
    throw badInput("context.preloadSkills", "Only one of the agent's skills can be preloaded.");
  }
  const hidden = outside.filter((id) => sight.hidden.has(id));
  if (hidden.length > 0 && !patch.skills?.dropHidden) {
    throw dropsHidden("context.skills", hidden.length);
  }
  return { list: preloadSkills.list.filter(isSelected) };
}
