export * from "./groups.ts";
