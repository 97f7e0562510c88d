import type { AgentContext } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { Shareable } from "../sharing/index.ts";

/** The first migration makes it. */
export const GENERAL_PURPOSE_AGENT_ID = "00000000-0000-7000-8000-0000000000a1";

export const Agent = defineEntity({
  name: "Agent",
  extends: Shareable,
  discriminatorValue: "agent",
  properties: {
    context: p.json<AgentContext>(),
  },
});
export type Agent = InferEntity<typeof Agent>;

export const ANY_AGENT = { noun: "agent", entity: Agent } as const;

export const AGENT_ENTITIES = [Agent];
