// Every tool call of every run passes here.
import { type CallPart, parseArguments } from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import { checkInput, withoutNulls } from "../platform/index.ts";
import type { Tool, ToolContext } from "./toolsets.ts";

export interface ToolOutcome {
  ok: boolean;
  text: string;
}

/** `offered` is what the model was given; `context` is what holds now. It never rejects. */
export async function callTool(
  call: CallPart,
  offered: readonly Tool[],
  context: ToolContext,
): Promise<ToolOutcome> {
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
    return { ok: true, text: await tool.run(input, context) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, text: error.message };
    context.platform.log.error({ err: error, tool: tool.name }, "A tool failed");
    return { ok: false, text: `The tool ${tool.name} failed on the server.` };
  }
}
