// The activator's search, for a person or a script to try.
import { Refusal, splitToolId, toolId } from "@cadre/rules";
import { Type } from "typebox";
import { ownRun, planRun, type Reference, referenceTo, referenceToTool } from "../agents/index.ts";
import { type Call, Id, Input, Maybe, operation, Text } from "../platform/index.ts";
import type { RunContext } from "../tools/index.ts";
import type { Capability } from "./catalogue.ts";
import { searchCapabilities } from "./search.ts";

const DEFAULT_COUNT = 10;
const MAX_COUNT = 100;

export interface CapabilityMatch {
  reference: Reference;
  kind: Capability["kind"];
  chosen: boolean;
}

export const matchCapabilities = operation({
  name: "agent.findCapabilities",
  input: Input({
    agentId: Id,
    request: Text(10_000),
    first: Maybe(Type.Integer({ minimum: 0, maximum: MAX_COUNT, isLimit: true })),
  }),
  permission: "chat:use",
  effect: "read",
  async run({ agentId, request, first }, call): Promise<CapabilityMatch[]> {
    const run = await runOf(call, agentId);
    if (!request.trim()) return [];
    const found = await searchCapabilities(run, request, first ?? DEFAULT_COUNT);
    return found.map((capability) => ({
      reference: referenceOf(capability, run),
      kind: capability.kind,
      chosen: capability.chosen && run.agent.activates,
    }));
  },
});

/** An agent that cannot run now, as while AI is off, can still be searched. */
function runOf(call: Call, agentId: string): Promise<RunContext> {
  return planRun(call.platform, { userId: call.actor.id, agentId }).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === "UNAVAILABLE") return ownRun(call, agentId);
    throw error;
  });
}

function referenceOf(capability: Capability, { facts }: RunContext): Reference {
  if (capability.kind === "SKILL") return referenceTo(capability.skill);
  const serverId = splitToolId(toolId(capability.tool))?.serverId;
  const server = facts.servers.find(({ id }) => id === serverId);
  return { ...referenceToTool(capability.tool), source: server?.name };
}
