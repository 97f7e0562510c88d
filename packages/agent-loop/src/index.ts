export { runLoop, type CallOutcome, type LoopHost, type LoopOutcome, type Round } from "./loop.ts";
export type * from "./messages.ts";
export * from "./model.ts";
export { appendDelta, parseArguments, textOf } from "./parts.ts";
export { addUsage, NO_USAGE } from "./usage.ts";
export { chatCompletionsModel } from "./wire/chat-completions.ts";
export type { Endpoint } from "./wire/endpoint.ts";
export { listModels } from "./wire/list-models.ts";
export type { Deadlines } from "./wire/watchdog.ts";
