export type { TriggerRate, TriggerScore } from "./scores.ts";
export { runTriggerTest, type TriggerProgress } from "./trigger-tests.ts";
export { TRIGGER_OUTCOMES, type TriggerTrial } from "./trial.ts";
