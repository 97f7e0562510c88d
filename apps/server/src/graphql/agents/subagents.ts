import { listSubagents, type Subagent as SubagentView } from "@cadre/core/agents";
import { builder, SIGNED_IN } from "../builder.ts";
import { connectionOf, listing, SEARCH_ARGS } from "../connections.ts";
import { Agent } from "./agents.ts";
import { Reference } from "./context.ts";

const Subagent = builder.objectRef<SubagentView>("Subagent").implement({
  description: "An agent that another one lists in `subagents`.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    agent: t.expose("agent", { type: Agent }),
    callers: t.expose("callers", {
      type: [Reference],
      description: "The first 20 of those that list it and that the viewer may edit.",
    }),
    moreCallerCount: t.exposeInt("moreCallerCount"),
    hiddenCallerCount: t.exposeInt("hiddenCallerCount", {
      description: "How many others list it. Only its managers are told.",
    }),
  }),
});

const SubagentConnection = connectionOf(Subagent);

builder.queryField("subagents", (t) =>
  t.field({ type: SubagentConnection, args: SEARCH_ARGS, ...listing(listSubagents) }),
);
