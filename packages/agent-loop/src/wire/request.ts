// Writes a request's body as text, from pieces that are each serialised once. What changes least
// comes first, so a request begins with the same bytes as the one before it.
import type { ChatCompletionFunctionTool } from "openai/resources/chat/completions";
import type { JsonObject } from "../json.ts";
import type { ModelRequest, ToolSpec } from "../model.ts";
import { HistoryWriter } from "./history.ts";
import type { Quirks } from "./quirks.ts";

/** OpenAI refuses a request with more. */
const MAX_TOOLS = 128;

const writtenTools = new WeakMap<ToolSpec, string>();

export class RequestWriter {
  readonly quirks: Quirks;
  readonly #head: string;
  readonly #history: HistoryWriter;

  constructor(model: { id: string; name: string }, quirks: Quirks) {
    this.quirks = quirks;
    const usage = quirks.has("refusesUsageOption")
      ? ""
      : `,"stream_options":{"include_usage":true}`;
    this.#head = `{"model":${JSON.stringify(model.name)},"stream":true${usage}`;
    this.#history = new HistoryWriter(model.id, quirks);
  }

  write({ system, tools, messages }: ModelRequest): string {
    const history = this.#history.write(messages);
    const entries = system
      ? JSON.stringify({ role: "system", content: system.toWellFormed() }) + history
      : history.slice(1);
    return `${this.#head}${this.#toolFields(tools)},"messages":[${entries}]}`;
  }

  #toolFields(tools: readonly ToolSpec[]): string {
    if (tools.length === 0) return this.quirks.has("needsToolList") ? `,"tools":[]` : "";
    const effort = this.quirks.has("toolsNeedReasoningOff") ? `,"reasoning_effort":"none"` : "";
    return `${effort},"tools":[${tools.slice(0, MAX_TOOLS).map(writeTool).join(",")}]`;
  }
}

function writeTool(tool: ToolSpec): string {
  let json = writtenTools.get(tool);
  if (json === undefined) {
    const entry: ChatCompletionFunctionTool = {
      type: "function",
      function: {
        name: tool.name,
        description: tool.description.toWellFormed(),
        parameters: tool.parameters as JsonObject,
      },
    };
    json = JSON.stringify(entry);
    writtenTools.set(tool, json);
  }
  return json;
}
