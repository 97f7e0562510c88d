export * from "./agents.ts";
export {
  computeEffective,
  type PlanRequest,
  planRun,
  type RunPlan,
  whyUnavailable,
} from "./effective.ts";
export { type Agent, AGENT_ENTITIES, GENERAL_PURPOSE_AGENT_ID } from "./entities.ts";
export type { EffectiveView, MissingToolsView, OmissionView } from "./preview.ts";
export type { Reference, SelectionView } from "./sight.ts";
export type { AgentView, ContextView } from "./views.ts";
export * from "./gaps.ts";
export * from "./impact.ts";
export { ContextPatchInput } from "./patching.ts";
export * from "./capabilities.ts";
