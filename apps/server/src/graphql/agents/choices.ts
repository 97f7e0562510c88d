import {
  listToolChoices,
  removeToolChoice,
  setToolChoice,
  type ToolChoice as Row,
} from "@cadre/core/agents";
import { builder, calling } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";
import { Agent, loadAgent } from "./agents.ts";
import { ToolRule } from "./effective.ts";

const ToolChoice = builder.objectRef<Row>("ToolChoice").implement({
  description: "What the viewer has said of one tool, for their own runs of one agent.",
  authScopes: { needs: listToolChoices.permission },
  fields: (t) => ({
    id: t.exposeID("id"),
    agent: t.field({
      type: Agent,
      nullable: true,
      resolve: ({ agentId }, _args, context) => loadAgent(context, agentId),
    }),
    subagent: t.field({
      type: Agent,
      nullable: true,
      description: "Set when it is for the calls of one of the agent's subagents.",
      resolve: ({ via }, _args, context) =>
        via ? loadAgent(context, via.split(" ").at(-1)!) : null,
    }),
    toolId: t.exposeID("toolId"),
    toolName: t.exposeString("toolName"),
    rule: t.expose("rule", { type: ToolRule }),
  }),
});

builder.queryField("toolChoices", (t) =>
  t.field({ type: [ToolChoice], args: { agentId: t.arg.id() }, ...calling(listToolChoices) }),
);

builder.mutationFields((t) => ({
  setToolChoice: t.field({
    type: ToolChoice,
    description: "ALLOW lifts an agent's rule to ask, but never its rule to deny.",
    args: {
      agentId: t.arg.id({ required: true }),
      toolId: t.arg.id({ required: true }),
      rule: t.arg({ type: ToolRule, required: true }),
    },
    ...calling(setToolChoice),
  }),
  removeToolChoice: t.boolean({ args: ID_ARGS, ...calling(removeToolChoice) }),
}));
