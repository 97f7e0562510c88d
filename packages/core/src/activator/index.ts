export { CAPABILITY_KINDS } from "./catalogue.ts";
export { ACTIVATOR_ENTITIES } from "./entities.ts";
export * from "./matches.ts";
export * from "./toolset.ts";
