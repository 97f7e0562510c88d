// A person's standing answers: what one agent may do with one tool in their runs.
import { badInput, notFound, TOOL_RULES, toolId as idOfTool } from "@cadre/rules";
import {
  type Call,
  Id,
  Input,
  isId,
  Line,
  Maybe,
  newId,
  OneOf,
  operation,
} from "../platform/index.ts";
import { ownRun } from "./capabilities.ts";
import { ToolChoice } from "./entities.ts";

/** The caller raises the configuration's counter. */
export async function storeChoice(
  { em, actor }: Call,
  choice: Omit<ToolChoice, "id" | "userId">,
): Promise<ToolChoice> {
  return em.upsert(
    ToolChoice,
    { ...choice, id: newId(), userId: actor.id },
    { onConflictFields: ["userId", "agentId", "via", "toolId"], onConflictMergeFields: ["rule"] },
  );
}

export const listToolChoices = operation({
  name: "toolChoice.list",
  input: Input({ agentId: Maybe(Id) }),
  permission: "chat:use",
  effect: "read",
  async run({ agentId }, { em, actor }) {
    if (agentId && !isId(agentId)) return [];
    const where = { userId: actor.id, ...(agentId && { agentId }) };
    return em.find(ToolChoice, where, { orderBy: { agentId: "asc", toolName: "asc" } });
  },
});

export const setToolChoice = operation({
  name: "toolChoice.set",
  input: Input({ agentId: Id, toolId: Line(500), rule: OneOf(TOOL_RULES) }),
  permission: "chat:use",
  effect: "write",
  raises: "config",
  async prepare({ agentId, toolId, rule }, call) {
    const { agent } = await ownRun(call, agentId, { withChoices: false });
    const tool =
      agent.onDemandTools.get(toolId) ?? agent.tools.find((it) => idOfTool(it) === toolId);
    if (!tool) throw badInput("toolId", "Your runs of this agent have no such tool.");
    if (rule === "ALLOW" && tool.asks === "always") {
      throw badInput("rule", `${tool.name} asks every time.`);
    }
    return tool.name;
  },
  run(choice, call, toolName) {
    call.subject = { id: choice.agentId, name: toolName, detail: choice.rule, confidential: true };
    return storeChoice(call, { ...choice, toolName, via: "" });
  },
});

export const removeToolChoice = operation({
  name: "toolChoice.remove",
  input: Input({ id: Id }),
  permission: "chat:use",
  effect: "write",
  raises: "config",
  async run({ id }, call) {
    const choice = isId(id) && (await call.em.findOne(ToolChoice, { id, userId: call.actor.id }));
    if (!choice) throw notFound("choice");
    call.subject = { id: choice.agentId, name: choice.toolName, confidential: true };
    call.em.remove(choice);
    return true;
  },
});
