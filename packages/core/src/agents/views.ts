// An agent as it leaves an operation. The stored context stays in a closure, so that no door can
// pass on a hidden id by accident.
import {
  type AgentSettings,
  may,
  mayBecomeAll,
  SELECTION_FIELDS,
  type SelectionField,
} from "@cadre/rules";
import { type ModelCatalogue, modelCatalogue, type ModelView } from "../models/index.ts";
import type { Call } from "../platform/index.ts";
import type { Seen } from "../sharing/index.ts";
import type { Agent } from "./entities.ts";
import { type EffectiveView, previewRun } from "./preview.ts";
import { lookAt, type Looked, type Outlook, type SelectionView } from "./sight.ts";

export type ContextView = AgentSettings & Record<SelectionField, SelectionView>;

export interface AgentView extends Seen {
  /** Undefined when the chosen model is gone. */
  model(): Promise<ModelView | undefined>;
  /** Null for someone who may only use the agent. */
  context(): Promise<ContextView | null>;
  /** The selections that the viewer may not switch to "all". */
  allRefusedFor(): Promise<SelectionField[]>;
  effective(userId?: string | null): Promise<EffectiveView>;
}

export function showContext(
  outlook: Outlook,
  models: ModelCatalogue,
  { ownerId, context }: Looked,
): ContextView {
  const selections = SELECTION_FIELDS.map((field) => [
    field,
    outlook.show(ownerId, field, context[field]),
  ]);
  const model = context.model && models.referenceTo(context.model);
  return { ...context, ...Object.fromEntries(selections), model } as ContextView;
}

export function viewAgents({ platform, actor }: Call, agents: readonly Seen<Agent>[]): AgentView[] {
  const editable = agents.filter((agent) => may(actor, "EDIT", agent));
  let outlook: Promise<Outlook> | undefined;
  const look = (): Promise<Outlook> =>
    (outlook ??= lookAt({ platform, actor, em: platform.database.fork() }, editable));

  return agents.map((agent) => {
    const { context, ...shareable } = agent;
    return {
      ...shareable,
      model: async () => (await modelCatalogue(platform)).chosen(context.model),
      effective: (userId) => previewRun(platform, actor, agent, userId ?? actor.id),
      async allRefusedFor() {
        if (!editable.includes(agent)) return [];
        const sights = (await look()).sightsOf(agent.ownerId);
        return SELECTION_FIELDS.filter((field) => !mayBecomeAll(context[field], sights[field]));
      },
      async context() {
        if (!editable.includes(agent)) return null;
        const [seen, models] = await Promise.all([look(), modelCatalogue(platform)]);
        return showContext(seen, models, agent);
      },
    };
  });
}

export function viewAgent(call: Call, agent: Seen<Agent>): AgentView {
  return viewAgents(call, [agent])[0]!;
}
