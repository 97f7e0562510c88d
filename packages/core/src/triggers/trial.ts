// One request put to a model once. Its tool calls are read, and never run.
import { type Model, ModelError, parseArguments, type Reply } from "@cadre/agent-loop";
import { type EffectiveAgent, thingNamed } from "@cadre/rules";

export const TRIGGER_OUTCOMES = ["PICKED", "NOT_PICKED", "FAILED"] as const;

const CUT_SHORT = "The reply reached the model's output limit before any choice could be read.";

export interface Verdict {
  outcome: (typeof TRIGGER_OUTCOMES)[number];
  otherSkills: string[];
  problem?: string;
}

export interface TriggerTrial extends Verdict {
  caseIndex: number;
  descriptionIndex: number;
}

interface Question {
  model: Model;
  agent: EffectiveAgent;
  skillId: string;
  request: string;
  signal: AbortSignal;
}

export async function tryRequest(question: Question): Promise<Verdict> {
  const { model, agent, request, signal } = question;
  try {
    const reply = await model.reply({
      system: agent.systemPrompt,
      tools: agent.tools,
      messages: [{ role: "user", parts: [{ type: "text", text: request }] }],
      signal,
      onDelta: () => {},
    });
    return reply.finish === "length" ? failure(CUT_SHORT) : judge(reply, question);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return failure(error.message);
  }
}

function failure(problem: string): Verdict {
  return { outcome: "FAILED", otherSkills: [], problem };
}

function judge({ parts }: Reply, { agent, skillId }: Question): Verdict {
  const picked = parts.flatMap((part) => {
    if (part.type !== "call" || part.name !== "expand_skill") return [];
    const name = parseArguments(part.arguments)?.name;
    return (typeof name === "string" && thingNamed(agent.skills, name)) || [];
  });
  const others = agent.skills
    .entries()
    .filter(([, skill]) => skill.id !== skillId && picked.includes(skill));
  return {
    outcome: picked.some(({ id }) => id === skillId) ? "PICKED" : "NOT_PICKED",
    otherSkills: others.map(([name]) => name).toArray(),
  };
}
