// Reads the events of a response. Any field may be missing or of another type.
import type { ResponseStreamEvent } from "openai/resources/responses/responses";
import { isObject, type JsonObject, objectsIn, stringOf } from "../../json.ts";
import { ProviderFailure } from "../errors.ts";
import type { OutputOutline } from "../replay.ts";
import type { ReplyBuilder } from "../reply.ts";
import { readUsage } from "../token-counts.ts";

function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export class EventReader {
  readonly #reply: ReplyBuilder;
  readonly #output: OutputOutline[] = [];
  /** The places of the items whose words came as deltas. A gateway may send only whole items. */
  readonly #streamed = new Set<unknown>();
  #hasThought = false;

  constructor(reply: ReplyBuilder) {
    this.#reply = reply;
    reply.replay = { output: this.#output };
  }

  add(event: JsonObject): void {
    const reply = this.#reply;
    const index = event["output_index"];
    const delta = stringOf(event["delta"]);
    if (delta) this.#streamed.add(index);
    switch (event["type"] as ResponseStreamEvent["type"]) {
      case "response.output_text.delta":
        return reply.addContent(delta);
      case "response.refusal.delta":
        return reply.addRefusal(delta);
      case "response.reasoning_summary_part.added":
        return reply.addThought(this.#hasThought ? "\n\n" : "");
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        this.#hasThought = true;
        return reply.addThought(delta);
      case "response.function_call_arguments.delta":
        return reply.addCall({ index, function: { arguments: delta } });
      case "response.output_item.done":
        return this.#addItem(index, objectOf(event["item"]));
      case "response.completed":
      case "response.incomplete":
        return this.#end(objectOf(event["response"]));
      case "response.failed":
        throw new ProviderFailure(
          200,
          JSON.stringify(objectOf(objectOf(event["response"])["error"])),
        );
      case "error":
        throw new ProviderFailure(200, JSON.stringify(event));
      default:
    }
  }

  /** Only a finished item has its whole encrypted content. */
  #addItem(index: unknown, item: JsonObject): void {
    const { type, name, summary = [] } = item;
    const id = stringOf(item["id"]);
    const content = objectsIn(item["content"]);
    const isNew = !this.#streamed.has(index);
    if (type === "function_call") {
      const written = isNew ? item["arguments"] : "";
      this.#reply.addCall({ index, id: item["call_id"], function: { name, arguments: written } });
      this.#keep({ type, id });
    } else if (type === "message") {
      const text = content.map((part) => stringOf(part["text"])).join("");
      if (isNew) {
        this.#reply.addContent(text);
        for (const part of content) this.#reply.addRefusal(stringOf(part["refusal"]));
      }
      this.#keep({ type, id, phase: stringOf(item["phase"]) || undefined, length: text.length });
    } else if (type === "reasoning") {
      const sealed = stringOf(item["encrypted_content"]);
      const body = sealed ? { encrypted_content: sealed } : content.length > 0 && { content };
      this.#keep({ type, id, summary, ...body });
    }
  }

  #keep(item: OutputOutline): void {
    this.#reply.grow(JSON.stringify(item).length);
    this.#output.push(item);
  }

  #end({ status, usage, incomplete_details: details }: JsonObject): void {
    this.#reply.reason = stringOf(objectOf(details)["reason"]) || stringOf(status);
    this.#reply.usage = readUsage(objectOf(usage));
    this.#reply.isOver = true;
  }
}
