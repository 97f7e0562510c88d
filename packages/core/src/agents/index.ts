export * from "./agents.ts";
export { planRun, type RunPlan } from "./effective.ts";
export { AGENT_ENTITIES } from "./entities.ts";
export type { EffectiveView, OmissionView } from "./preview.ts";
export type { Reference, SelectionView } from "./sight.ts";
export type { AgentView, ContextView } from "./views.ts";
export * from "./gaps.ts";
export * from "./impact.ts";
export { ContextPatchInput } from "./patching.ts";
