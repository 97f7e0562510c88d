export * from "./gate.ts";
export * from "./toolsets.ts";
