import { fails, type ModelServer, says, type Step } from "@cadre/testkit/model-server";

/** The next request is too long. A summary takes any number of calls, and then the agent answers. */
export function overflows(
  model: ModelServer,
  script: { agentPrompt: string; summary: string; answer: string },
): void {
  const step: Step = {
    play(request, response) {
      const isAgents = JSON.stringify(request).includes(script.agentPrompt);
      if (!isAgents) model.script(step);
      return says(isAgents ? script.answer : script.summary).play(request, response);
    },
  };
  model.script(
    fails(400, { error: { message: "Too long.", code: "context_length_exceeded" } }),
    step,
  );
}
