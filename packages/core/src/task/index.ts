// The plan is the latest call of this tool, so it is stored, streamed and branched like any other.
import type { Tool, Toolset } from "../tools/index.ts";

interface Step {
  text: string;
  status: "todo" | "doing" | "done";
}

const updatePlan: Tool = {
  name: "update_plan",
  description:
    "Shows the person your plan as a checklist. For work of several steps; " +
    "send the whole list again as each is done.",
  effect: "write",
  asks: "never",
  parameters: {
    type: "object",
    properties: {
      steps: {
        type: "array",
        maxItems: 50,
        items: {
          type: "object",
          properties: {
            text: { type: "string", minLength: 1, maxLength: 500 },
            status: { type: "string", enum: ["todo", "doing", "done"] },
          },
          required: ["text", "status"],
        },
      },
    },
    required: ["steps"],
    additionalProperties: false,
  },
  async run(input) {
    const { steps } = input as { steps: Step[] };
    const done = steps.filter(({ status }) => status === "done");
    return `The plan is shown: ${done.length} of ${steps.length} steps are done.`;
  },
};

export const taskToolset: Toolset = {
  name: "task",
  tier: "default",
  inChatMode: false,
  underManualActivation: true,
  tools: [updatePlan],
};
