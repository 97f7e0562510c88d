import type { Toolset } from "../tools/index.ts";

export const ACTIVATOR_ENTITIES = [];

export const activatorToolset: Toolset = {
  name: "activator",
  tier: "always",
  inChatMode: false,
  underManualActivation: false,
  tools: [],
};
