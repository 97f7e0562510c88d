// POST /responses, with nothing stored at the provider: every request holds the whole conversation.
import type {
  FunctionTool,
  ResponseCreateParamsStreaming,
  ResponseInputContent,
  ResponseInputItem,
} from "openai/resources/responses/responses";
import type { ReasoningEffort } from "openai/resources/shared";
import type { JsonObject } from "../../json.ts";
import type { Turn, WireFormat, WrittenCall } from "../format.ts";
import type { Quirks } from "../quirks.ts";
import { type OutputOutline, replayOf } from "../replay.ts";
import type { ModelOptions } from "../settings.ts";
import { EventReader } from "./events.ts";

export const responsesFormat: WireFormat = {
  path: "/responses",
  listField: "input",
  textType: "input_text",
  signs: {
    staleReasoning: [/invalid_encrypted_content|could not be (verified|decrypted)|Item with id/],
    refusesReasoningSummary: [/reasoning[. ]summar/i],
    refusesEncryptedReasoning: [/encrypted.content/i],
  },
  fields: fieldsOf,
  // Strict is the default here, and would make every optional argument required.
  tool: ({ name, description, parameters }): FunctionTool => ({
    type: "function",
    name,
    description,
    parameters: parameters as JsonObject,
    strict: false,
  }),
  turn: itemsOf,
  media: ({ kind, name, dataUrl }): ResponseInputContent =>
    kind === "image"
      ? { type: "input_image", image_url: dataUrl, detail: "auto" }
      : { type: "input_file", filename: name, file_data: dataUrl },
  read(reply) {
    const reader = new EventReader(reply);
    return (event) => reader.add(event);
  },
};

function fieldsOf(model: ModelOptions, quirks: Quirks): JsonObject {
  const effort = model.reasoningEffort as ReasoningEffort | undefined;
  const summary = quirks.has("refusesReasoningSummary") ? undefined : "auto";
  return {
    store: false,
    include: quirks.has("refusesEncryptedReasoning") ? undefined : ["reasoning.encrypted_content"],
    reasoning: effort || summary ? { effort, summary } : undefined,
    max_output_tokens: model.maxOutputTokens,
    temperature: model.temperature,
  } satisfies Partial<ResponseCreateParamsStreaming>;
}

function itemsOf(turn: Turn, quirks: Quirks): ResponseInputItem[] {
  const outline = turn.own && !quirks.has("staleReasoning") && replayOf(turn.message).output;
  const results = turn.calls.map(({ id, result }): ResponseInputItem => {
    return { type: "function_call_output", call_id: id, output: result };
  });
  return [...(outline && fits(outline, turn) ? asWritten(outline, turn) : plain(turn)), ...results];
}

/**
 * Items that have ids must come back all together. They cannot when calls were dropped, when a
 * gateway gave one no id, or when reasoning came without its content and so exists nowhere.
 */
function fits(outline: OutputOutline[], { text, calls }: Turn): boolean {
  let length = 0;
  let callCount = 0;
  for (const item of outline) {
    if (!item.id) return false;
    if (item.type === "message") length += item.length;
    else if (item.type === "function_call") callCount++;
    else if (!item.encrypted_content && !item.content) return false;
  }
  const endsInReasoning = outline.at(-1)?.type === "reasoning";
  return length === text.length && callCount === calls.length && !endsInReasoning;
}

function asWritten(outline: OutputOutline[], { text, calls }: Turn): ResponseInputItem[] {
  const unwritten = [...calls];
  let end = 0;
  return outline.map((item) => {
    if (item.type === "reasoning") return item as ResponseInputItem;
    if (item.type === "function_call") return callItem(unwritten.shift()!, item.id);
    const { length, ...named } = item;
    end += length;
    const content = [{ type: "output_text", text: text.slice(end - length, end), annotations: [] }];
    return { ...named, role: "assistant", status: "completed", content } as ResponseInputItem;
  });
}

function plain({ text, calls }: Turn): ResponseInputItem[] {
  const said = text ? [{ role: "assistant", content: text } as const] : [];
  return [...said, ...calls.map((call) => callItem(call, undefined))];
}

function callItem(call: WrittenCall, id: string | undefined): ResponseInputItem {
  return {
    type: "function_call",
    id,
    call_id: call.id,
    name: call.name,
    arguments: call.arguments,
  };
}
