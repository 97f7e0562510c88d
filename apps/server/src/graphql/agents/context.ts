// An agent's context, as it is shown and as it is patched.
import type { ContextView, Reference as ReferenceView, SelectionView } from "@cadre/core/agents";
import { ACTIVATIONS, AGENT_MODES, DEFAULT_MAX_ROUNDS, SELECTION_FIELDS } from "@cadre/rules";
import { builder, SIGNED_IN } from "../builder.ts";

const MODEL = "provider-name/model-name; null follows the default model.";
const MAX_ROUNDS = `Tool rounds in a run; null means ${DEFAULT_MAX_ROUNDS}. Changing it needs agent:limit.`;

export const AgentMode = builder.enumType("AgentMode", {
  description: "CHAT lists no skills and offers no tool that acts.",
  values: AGENT_MODES,
});

export const Activation = builder.enumType("Activation", {
  description: "MANUAL: a model gets only the tools that are selected or pinned.",
  values: ACTIVATIONS,
});

export const Reference = builder.objectRef<ReferenceView>("Reference").implement({
  description:
    "Something that an agent selects. A built-in tool's id is its name, and a server's is serverId/tool.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    description: t.exposeString("description"),
    enabled: t.exposeBoolean("enabled"),
    trashed: t.exposeBoolean("trashed"),
    source: t.exposeString("source", {
      nullable: true,
      description: "The name of a tool's server.",
    }),
  }),
});

const Selection = builder.objectRef<SelectionView>("Selection").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    all: t.exposeBoolean("all", {
      description:
        "True: whatever the person running the agent gets, now and later, less `except`.",
    }),
    items: t.expose("items", {
      type: [Reference],
      description: "The listed references that the viewer may see, in stored order.",
    }),
    except: t.expose("except", { type: [Reference] }),
    hiddenCount: t.exposeInt("hiddenCount", {
      description: "How many more there are. Their ids and names never leave the server.",
    }),
  }),
});

export const AgentContext = builder.objectRef<ContextView>("AgentContext").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    systemPrompt: t.exposeString("systemPrompt"),
    model: t.exposeString("model", { nullable: true, description: MODEL }),
    mode: t.expose("mode", { type: AgentMode }),
    activation: t.expose("activation", { type: Activation }),
    maxRounds: t.exposeInt("maxRounds", { nullable: true, description: MAX_ROUNDS }),
    ...Object.fromEntries(
      SELECTION_FIELDS.map((field) => [field, t.expose(field, { type: Selection })]),
    ),
  }),
});

const SelectionReset = builder.enumType("SelectionReset", { values: ["ALL", "NONE"] as const });

const SelectionPatch = builder.inputType("SelectionPatch", {
  description: "Applied in this order: reset, set, remove, add, order.",
  fields: (t) => ({
    reset: t.field({ type: SelectionReset }),
    dropHidden: t.boolean({
      description: "Needed when the patch would discard references that the editor cannot see.",
    }),
    set: t.idList({ description: "The visible part becomes exactly this." }),
    remove: t.idList(),
    add: t.idList(),
    order: t.idList({ description: "These trade the places that they hold." }),
  }),
});

export const AgentContextPatch = builder.inputType("AgentContextPatch", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    systemPrompt: t.string(),
    model: t.string({ description: MODEL }),
    mode: t.field({ type: AgentMode }),
    activation: t.field({ type: Activation }),
    maxRounds: t.int({ description: MAX_ROUNDS }),
    ...Object.fromEntries(
      SELECTION_FIELDS.map((field) => [field, t.field({ type: SelectionPatch })]),
    ),
  }),
});
