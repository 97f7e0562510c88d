// POST /chat/completions
import type {
  ChatCompletionAssistantMessageParam,
  ChatCompletionContentPart,
  ChatCompletionFunctionTool,
  ChatCompletionToolMessageParam,
} from "openai/resources/chat/completions";
import type { JsonObject } from "../../json.ts";
import type { Message } from "../../messages.ts";
import { callsOf } from "../../parts.ts";
import type { Turn, WireFormat } from "../format.ts";
import type { Quirks } from "../quirks.ts";
import { replayOf, type WireReplay } from "../replay.ts";
import type { ModelOptions } from "../settings.ts";
import { isAtOpenAi } from "../vendors.ts";
import { addChunk } from "./chunks.ts";

/** Gemini's documented stand-in, for calls that it did not sign. */
const NO_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };

export const chatFormat: WireFormat = {
  path: "/chat/completions",
  listField: "messages",
  textType: "text",
  signs: {
    refusesUsageOption: [/stream_options|include_usage/],
    refusesMaxTokens: [/max_tokens/, /max_completion_tokens/, /unsupported|not supported/i],
    toolsNeedReasoningOff: [/reasoning_effort/, /tools/i],
    refusesReasoning: [
      /\breasoning(_content|_details)?\b/,
      /unsupported|not permitted|not allowed|extra_forbidden|unrecognized|unknown (field|name|parameter)/i,
    ],
    needsReasoning: [/reasoning_content/, /missing|passed back|required/i],
    needsSignature: [/thought_?signature/i],
    needsToolList: [/without `?tools|toolConfig.{0,20}must be defined/],
  },
  fields: (model, quirks, hasTools) => ({
    stream_options: quirks.has("refusesUsageOption") ? undefined : { include_usage: true },
    [outputCapField(model, quirks)]: model.maxOutputTokens,
    temperature: model.temperature,
    reasoning_effort:
      hasTools && quirks.has("toolsNeedReasoningOff") ? "none" : model.reasoningEffort,
    tools: !hasTools && quirks.has("needsToolList") ? [] : undefined,
  }),
  tool: ({ name, description, parameters }): ChatCompletionFunctionTool => ({
    type: "function",
    function: { name, description, parameters: parameters as JsonObject },
  }),
  turn: entriesOf,
  media: ({ kind, name, dataUrl }): ChatCompletionContentPart =>
    kind === "image"
      ? { type: "image_url", image_url: { url: dataUrl } }
      : { type: "file", file: { filename: name, file_data: dataUrl } },
  read: (reply) => (chunk) => addChunk(reply, chunk),
};

/** Outside OpenAI the older name is the safer: some servers skip the newer one without a word. */
function outputCapField(model: ModelOptions, quirks: Quirks): string {
  if (model.outputCapField) return model.outputCapField.toLowerCase();
  const takesNewer = isAtOpenAi(model) || quirks.has("refusesMaxTokens");
  return takesNewer ? "max_completion_tokens" : "max_tokens";
}

function entriesOf({ message, own, text, calls }: Turn, quirks: Quirks): object[] {
  const entry: ChatCompletionAssistantMessageParam = {
    role: "assistant",
    content: text,
    ...(own && !quirks.has("refusesReasoning") ? reasoningOf(message) : undefined),
  };
  if (quirks.has("needsReasoning")) Object.assign(entry, { reasoning_content: "", ...entry });
  if (calls.length === 0) return [entry];

  const stored = callsOf(message);
  entry.tool_calls = calls.map(({ id, name, arguments: written }, index) => {
    // Of parallel calls, Gemini signs only the first.
    const standIn = index === 0 && quirks.has("needsSignature") ? NO_SIGNATURE : undefined;
    const extra = own ? (stored[index]!.replay as WireReplay | undefined)?.extra : undefined;
    const called = { name, arguments: written };
    return { id, type: "function", function: called, extra_content: extra ?? standIn };
  });
  const results = calls.map(({ id, result }): ChatCompletionToolMessageParam => {
    return { role: "tool", tool_call_id: id, content: result };
  });
  return [entry, ...results];
}

function reasoningOf(message: Message): JsonObject | undefined {
  const { details, field } = replayOf(message);
  if (details) return { reasoning_details: details };
  const thoughts = message.parts.map((part) => (part.type === "reasoning" ? part.text : ""));
  return field && { [field]: thoughts.join("").toWellFormed() };
}
