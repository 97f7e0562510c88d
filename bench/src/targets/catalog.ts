// Every target, in the order of the report's columns.
import { cadre } from "./cadre.ts";
import { aiSdk, floor, langgraph, mastra } from "./peers.ts";

export const TARGETS = {
  floor,
  "ai-sdk": aiSdk,
  langgraph,
  mastra,
  cadre,
};

export type TargetName = keyof typeof TARGETS;

/** The products that Cadre is compared with. The floor is a yardstick, not a peer. */
export const PEERS: TargetName[] = ["ai-sdk", "langgraph", "mastra"];
export const CADRES: TargetName[] = ["cadre"];
