// Writes stored messages as the `messages` of a request, in a form that every provider accepts.
import type {
  ChatCompletionAssistantMessageParam,
  ChatCompletionMessageFunctionToolCall,
  ChatCompletionToolMessageParam,
} from "openai/resources/chat/completions";
import type { JsonObject } from "../json.ts";
import type { CallPart, Message, ResultPart } from "../messages.ts";
import { callsOf, parseArguments, resultsIn, textOf, toolMessagesAfter } from "../parts.ts";
import { portableId } from "./call-ids.ts";
import type { Quirks } from "./quirks.ts";
import type { WireReplay } from "./replay.ts";

const MAX_NAME_LENGTH = 64;

const NO_RESULT = "This call was interrupted. It may or may not have taken effect.";
const EMPTY_RESULT = "(no output)";
const NO_ANSWER: Message = { role: "assistant", parts: [{ type: "text", text: "(no answer)" }] };

/** Gemini's documented stand-in, for calls that it did not sign. */
const NO_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };

export class HistoryWriter {
  readonly #modelId: string;
  readonly #quirks: Quirks;
  /** An assistant message and its results are written together, and kept under the latter. */
  readonly #written = new WeakMap<Message, string>();

  constructor(modelId: string, quirks: Quirks) {
    this.#modelId = modelId;
    this.#quirks = quirks;
  }

  /** JSON objects, each with a comma before it. */
  write(messages: readonly Message[]): string {
    let json = "";
    let lastRole: Message["role"] | undefined;
    for (const [position, message] of messages.entries()) {
      if (message.role === "user") {
        const text = this.#userText(message);
        if (text === "") continue;
        if (lastRole === "tool") json += this.#assistantTurn(NO_ANSWER, [], position);
        // A user message stays open, so that one that follows it can join it.
        json += lastRole === "user" ? `\\n\\n${text}` : `,{"role":"user","content":"${text}`;
        lastRole = "user";
      } else if (message.role === "assistant") {
        const turn = this.#assistantTurn(message, toolMessagesAfter(messages, position), position);
        if (turn === "") continue;
        json += lastRole === "user" ? `"}${turn}` : turn;
        lastRole = message.parts.some(({ type }) => type === "call") ? "tool" : "assistant";
      }
    }
    return lastRole === "user" ? `${json}"}` : json;
  }

  /** Escaped for JSON, without the quotes. */
  #userText(message: Message): string {
    let json = this.#written.get(message);
    if (json === undefined) {
      json = JSON.stringify(contentOf(message)).slice(1, -1);
      this.#written.set(message, json);
    }
    return json;
  }

  #assistantTurn(message: Message, following: readonly Message[], position: number): string {
    const key = following.at(-1) ?? message;
    let json = this.#written.get(key);
    if (json === undefined) {
      const entries = this.#assistantEntries(message, resultsIn(following), position);
      json = entries.map((entry) => `,${JSON.stringify(entry)}`).join("");
      this.#written.set(key, json);
    }
    return json;
  }

  #assistantEntries(message: Message, results: readonly ResultPart[], position: number): object[] {
    const content = contentOf(message);
    const calls = callsOf(message);
    if (content === "" && calls.length === 0) return [];

    const own = message.model === this.#modelId;
    const entry: ChatCompletionAssistantMessageParam = {
      role: "assistant",
      content,
      ...(own && !this.#quirks.has("refusesReasoning") ? reasoningOf(message) : undefined),
    };
    if (this.#quirks.has("needsReasoning")) {
      Object.assign(entry, { reasoning_content: "", ...entry });
    }
    if (calls.length === 0) return [entry];

    const ids = calls.map(({ id }) => (own ? id : portableId(`${position}:${id}`)));
    entry.tool_calls = calls.map((call, index) => {
      // Of parallel calls, Gemini signs only the first.
      const standIn = index === 0 && this.#quirks.has("needsSignature") ? NO_SIGNATURE : undefined;
      const extra = own ? (call.replay as WireReplay | undefined)?.extra : undefined;
      return { ...callEntry(call, ids[index]!), extra_content: extra ?? standIn };
    });
    return [entry, ...calls.map((call, index) => resultEntry(call, ids[index]!, results))];
  }
}

/** Blank text counts as none, as Anthropic refuses it. */
function contentOf(message: Message): string {
  const text = textOf(message);
  return text.trim() === "" ? "" : text.toWellFormed();
}

function reasoningOf({ parts }: Message): JsonObject | undefined {
  let text = "";
  let replay: WireReplay = {};
  for (const part of parts) {
    if (part.type === "reasoning") text += part.text;
    if ("replay" in part) replay = { ...part.replay, ...replay };
  }
  if (replay.details) return { reasoning_details: replay.details };
  return replay.field && { [replay.field]: text.toWellFormed() };
}

function callEntry(call: CallPart, id: string): ChatCompletionMessageFunctionToolCall {
  // A name or arguments that the model got wrong would have every later request refused.
  const name = call.name.replace(/[^\w-]/g, "_").slice(0, MAX_NAME_LENGTH);
  const valid = call.arguments.trim() !== "" && parseArguments(call.arguments) !== undefined;
  const written = valid ? call.arguments.toWellFormed() : "{}";
  return { id, type: "function", function: { name, arguments: written } };
}

function resultEntry(
  call: CallPart,
  id: string,
  results: readonly ResultPart[],
): ChatCompletionToolMessageParam {
  const text = results.find(({ callId }) => callId === call.id)?.text ?? NO_RESULT;
  return { role: "tool", tool_call_id: id, content: text.toWellFormed() || EMPTY_RESULT };
}
