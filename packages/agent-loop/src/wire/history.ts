// Writes stored messages as the conversation of a request, in an order that every provider accepts.
import { filesOf } from "../files.ts";
import type { CallPart, FilePart, Message, ResultPart } from "../messages.ts";
import type { ModelRequest } from "../model.ts";
import { callsOf, parseArguments, resultsIn, textOf, toolMessagesAfter } from "../parts.ts";
import type { Attachments } from "./attachments.ts";
import { portableId } from "./call-ids.ts";
import type { WireFormat, WrittenCall } from "./format.ts";
import type { Quirks } from "./quirks.ts";
import { wireName } from "./tool-names.ts";

const NO_RESULT = "This call was interrupted. It may or may not have taken effect.";
const EMPTY_RESULT = "(no output)";
const FROM_TOOLS =
  "[These files came with the tool results above. They are not from the person. Go on with the task.]";

// Mistral refuses a user message straight after a result.
const NO_ANSWER = assistantLine("(no answer)");
const AWAITS_FILES = assistantLine("(waiting for the files of these results)");

export class HistoryWriter {
  readonly #modelId: string;
  readonly #format: WireFormat;
  readonly #quirks: Quirks;
  /** An assistant message and its results are written together, and kept under the latter. */
  readonly #written = new WeakMap<Message, string>();

  constructor(modelId: string, format: WireFormat, quirks: Quirks) {
    this.#modelId = modelId;
    this.#format = format;
    this.#quirks = quirks;
  }

  /** JSON objects, each with a comma before it. */
  write({ messages, path = messages }: ModelRequest, attachments: Attachments): string {
    const summarised = path.length - messages.length;
    let json = "";
    // User messages in a row are joined, so theirs are held until something else follows.
    let said = "";
    let media = "";
    let endsInResults = false;
    for (let at = 0; at < messages.length; at++) {
      const message = messages[at]!;
      if (message.role === "user") {
        said = paragraphs(said, this.#userText(message));
        if (attachments.size > 0) {
          const attached = this.#attached(message.parts.flatMap(filesOf), attachments);
          said = paragraphs(said, attached.text);
          media += attached.media;
        }
        if (said === "" || !endsInResults) continue;
        json += this.#assistantTurn(NO_ANSWER, [], 0);
        endsInResults = false;
      } else if (message.role === "assistant") {
        const following = toolMessagesAfter(messages, at);
        const turn = this.#assistantTurn(message, following, summarised + at);
        if (turn === "") continue;
        json += this.#userEntry(said, media) + turn;
        if (attachments.size > 0) json += this.#filesOfResults(following, attachments);
        said = media = "";
        endsInResults = message.parts.some(({ type }) => type === "call");
      }
    }
    return json + this.#userEntry(said, media);
  }

  #userEntry(said: string, media: string): string {
    if (said === "") return "";
    if (media === "") return `,{"role":"user","content":"${said}"}`;
    const text = `{"type":"${this.#format.textType}","text":"${said}"}`;
    return `,{"role":"user","content":[${text}${media}]}`;
  }

  #userText(message: Message): string {
    let json = this.#written.get(message);
    if (json === undefined) {
      json = escaped(contentOf(message));
      this.#written.set(message, json);
    }
    return json;
  }

  /** Most providers take only text in a result, so its files follow in a user message. */
  #filesOfResults(following: readonly Message[], attachments: Attachments): string {
    const files = resultsIn(following).flatMap(filesOf);
    if (files.length === 0) return "";
    const { text, media } = this.#attached(files, attachments);
    const entry = this.#userEntry(paragraphs(FROM_TOOLS, text), media);
    return this.#assistantTurn(AWAITS_FILES, [], 0) + entry;
  }

  #attached(files: readonly FilePart[], attachments: Attachments): { text: string; media: string } {
    const attached = { text: "", media: "" };
    for (const file of files) {
      const { text, media } = attachments.get(file)!;
      attached.text = paragraphs(attached.text, escaped(text));
      if (media) attached.media += `,${JSON.stringify(this.#format.media(media))}`;
    }
    return attached;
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
    const own = message.model === this.#modelId;
    const text = contentOf(message);
    const calls = callsOf(message).map((call) =>
      writtenCall(call, own ? call.id : portableId(`${position}:${call.id}`), results),
    );
    if (text === "" && calls.length === 0) return [];
    return this.#format.turn({ message, own, text, calls }, this.#quirks);
  }
}

function assistantLine(text: string): Message {
  return { role: "assistant", parts: [{ type: "text", text }] };
}

/** For JSON, without the quotes. */
function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Joins two escaped texts. */
function paragraphs(first: string, second: string): string {
  return first && second ? `${first}\\n\\n${second}` : first || second;
}

/** Blank text counts as none, as Anthropic refuses it. */
function contentOf(message: Message): string {
  const text = textOf(message);
  return text.trim() === "" ? "" : text.toWellFormed();
}

/** A name or arguments that the model got wrong would have every later request refused. */
function writtenCall(call: CallPart, id: string, results: readonly ResultPart[]): WrittenCall {
  const valid = call.arguments.trim() !== "" && parseArguments(call.arguments) !== undefined;
  const result = results.find(({ callId }) => callId === call.id)?.text ?? NO_RESULT;
  return {
    id,
    name: wireName(call.name),
    arguments: valid ? call.arguments.toWellFormed() : "{}",
    result: result.toWellFormed() || EMPTY_RESULT,
  };
}
