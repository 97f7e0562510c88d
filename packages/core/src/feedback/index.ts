export { type Feedback, FEEDBACK_ENTITIES, RATINGS } from "./entities.ts";
export type { Exchange, SubagentExchange } from "./exchange.ts";
export * from "./managing.ts";
export * from "./rating.ts";
