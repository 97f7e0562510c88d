// The model asks the person something, and the run waits for the answer.
import type { Tool, Toolset } from "./toolsets.ts";

const askPerson: Tool = {
  name: "ask_person",
  description: "Asks the person one question that you need answered to go on, and waits.",
  effect: "read",
  parameters: {
    type: "object",
    properties: {
      question: { type: "string", minLength: 1, maxLength: 2_000 },
      options: {
        type: "array",
        items: { type: "string", minLength: 1, maxLength: 200 },
        maxItems: 8,
        description: "Likely answers. They may write another.",
      },
    },
    required: ["question"],
    additionalProperties: false,
  },
  async run(input, { answers }) {
    const { question, options } = input as { question: string; options?: string[] };
    const answered = answers.find(({ kind }) => kind === "QUESTION");
    return answered?.answer ?? { asks: "QUESTION", summary: question, options };
  },
};

export const questionToolset: Toolset = {
  name: "question",
  tier: "default",
  inChatMode: false,
  underManualActivation: true,
  tools: [askPerson],
};
