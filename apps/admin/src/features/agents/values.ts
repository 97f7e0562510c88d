import { changes, type Combiners } from "../../ui/editor/rebase.ts";
import type { Version } from "../../ui/editor/use-editor.tsx";
import type { AgentFragment, AgentMode, UpdateAgentInput } from "./generated/graphql.ts";
import {
  combineSelections,
  type Selection,
  selectionOf,
  selectionPatch,
  within,
} from "./selection.ts";

export interface AgentValues {
  name: string;
  description: string;
  systemPrompt: string;
  model: string | null;
  mode: AgentMode;
  maxRounds: number | null;
  skills: Selection;
  preloadSkills: Selection;
}

export const selectionFields = ["skills", "preloadSkills"] as const;
export type SelectionField = (typeof selectionFields)[number];

export const combiners: Combiners<AgentValues> = {
  skills: combineSelections,
  preloadSkills: combineSelections,
};

/** What the server gives a new agent. */
export const blankAgent: AgentValues = {
  name: "",
  description: "",
  systemPrompt: "",
  model: null,
  mode: "AGENT",
  maxRounds: null,
  skills: { mode: "all", items: [], except: [] },
  preloadSkills: { mode: "none", items: [], except: [] },
};

export function versionOf({
  revision,
  name,
  description,
  context,
}: AgentFragment): Version<AgentValues> {
  if (!context) return { revision, values: { ...blankAgent, name, description } };
  const { systemPrompt, model, mode, maxRounds } = context;
  const skills = selectionOf(context.skills);
  const preloadSkills = selectionOf(context.preloadSkills);
  return {
    revision,
    values: { name, description, systemPrompt, model, mode, maxRounds, skills, preloadSkills },
  };
}

/** A skill that is taken out takes its preload with it, and brings it back when it returns. */
export function preloadsOf({ skills, preloadSkills }: AgentValues): Selection {
  return { ...preloadSkills, items: within(preloadSkills.items, skills) };
}

type AgentPatch = Pick<UpdateAgentInput, "name" | "description" | "context">;

/** `mayDropHidden` names the selections in which the editor agreed to drop what they cannot see. */
export function agentPatch(
  base: AgentValues,
  values: AgentValues,
  mayDropHidden: readonly SelectionField[] = [],
): AgentPatch {
  const { name, description, ...settings } = changes(base, values);
  const patchOf = (field: SelectionField) => {
    const patch = selectionPatch(
      base[field],
      field === "skills" ? values.skills : preloadsOf(values),
    );
    return patch && mayDropHidden.includes(field) ? { ...patch, dropHidden: true } : patch;
  };
  return {
    name,
    description,
    context: { ...settings, skills: patchOf("skills"), preloadSkills: patchOf("preloadSkills") },
  };
}
