// Every tool call of every run passes here.
import { type CallOutcome, type CallPart, parseArguments } from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import { checkInput, type Json, withoutNulls } from "../platform/index.ts";
import type { Ask } from "./requests.ts";
import type { Tool, ToolContext } from "./toolsets.ts";

/** `offered` is what the model was given; `context` is what holds now. It never rejects. */
export async function callTool(
  call: CallPart,
  offered: readonly Tool[],
  context: ToolContext,
): Promise<CallOutcome | Ask> {
  const refused = context.answers.find(({ status }) => status !== "APPROVED");
  if (refused) {
    const reason = refused.answer ? ` Their reason: ${refused.answer}` : "";
    return { ok: false, text: `The person refused this call, so it was not made.${reason}` };
  }
  const tool = offered.find(({ name }) => name === call.name);
  if (!tool || !context.agent.tools.includes(tool)) {
    return { ok: false, text: `The tool ${call.name} is not available.` };
  }
  const written = parseArguments(call.arguments);
  if (!written) return { ok: false, text: "The arguments must be a JSON object." };
  // Models write null for an argument that they have nothing to say about.
  const input = withoutNulls(written);

  try {
    checkInput(tool.parameters, input);
    const outcome =
      (await approvalNeeded(tool, input, context)) ?? (await tool.run(input, context));
    return typeof outcome === "string" ? { ok: true, text: outcome } : outcome;
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, text: error.message };
    context.platform.log.error({ err: error, tool: tool.name }, "A tool failed");
    return { ok: false, text: `The tool ${tool.name} failed on the server.` };
  }
}

/** An approval is for what the person was shown: if the call now means something else, it asks again. */
async function approvalNeeded(
  tool: Tool,
  input: Json,
  context: ToolContext,
): Promise<Ask | undefined> {
  if (tool.effect === "read") return undefined;
  const summary = await tool.summarize?.(input, context);
  const isApproved = context.answers.some(
    ({ kind, call }) => kind === "APPROVAL" && call.summary === summary,
  );
  return isApproved ? undefined : { asks: "APPROVAL", summary };
}
