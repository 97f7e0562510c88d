// Puts tool calls together from their fragments. Providers leave out, repeat and reuse every field.
import { isObject, type JsonObject, parseJson, stringOf } from "../json.ts";
import type { CallPart, Message } from "../messages.ts";
import { mintId } from "./call-ids.ts";
import { tooLarge } from "./errors.ts";
import type { WireReplay } from "./replay.ts";

const MAX_CALLS = 128;

interface Draft {
  index: number | undefined;
  id: string;
  name: string;
  arguments: string;
  extra?: JsonObject;
}

export class CallCollector {
  readonly #drafts: Draft[] = [];

  /** Returns by how many characters the calls grew. */
  add(fragment: JsonObject): number {
    const given = isObject(fragment["function"]) ? fragment["function"] : {};
    const index = typeof fragment["index"] === "number" ? fragment["index"] : undefined;
    const id = stringOf(fragment["id"]).trim().toWellFormed();
    const name = stringOf(given["name"]).trim().toWellFormed();
    const written = given["arguments"];
    const text = isObject(written) ? JSON.stringify(written) : stringOf(written);
    const extra = fragment["extra_content"];
    if (!id && !name && !text && !isObject(extra)) return 0;

    const draft = this.#find({ index, id, name, arguments: text }) ?? this.#open(index);
    const sizeBefore = draft.id.length + draft.name.length;
    draft.id ||= id;
    draft.name ||= name;
    draft.arguments += text;
    let growth = draft.id.length + draft.name.length - sizeBefore + text.length;
    if (isObject(extra) && !draft.extra) {
      draft.extra = extra;
      growth += JSON.stringify(extra).length;
    }
    return growth;
  }

  /** The call that a fragment continues, if any. */
  #find({ index, id, name, arguments: text }: Draft): Draft | undefined {
    const candidates = this.#drafts.filter((draft) => index === undefined || draft.index === index);
    const open = (id && candidates.findLast((draft) => draft.id === id)) || candidates.at(-1);
    if (!name || !open?.name) return open;
    const namesAnother = id ? id !== open.id && open.id !== "" : index === undefined;
    const startsOver = text.startsWith("{") && isObject(parseJson(open.arguments));
    return namesAnother || startsOver ? undefined : open;
  }

  #open(index: number | undefined): Draft {
    if (this.#drafts.length === MAX_CALLS) throw tooLarge(`more than ${MAX_CALLS} tool calls`);
    const draft = { index, id: "", name: "", arguments: "" };
    this.#drafts.push(draft);
    return draft;
  }

  /** A call keeps the provider's id unless it has none or the conversation already holds it. */
  finish(history: readonly Message[]): CallPart[] {
    if (this.#drafts.length === 0) return [];
    const taken = new Set([""]);
    for (const { parts } of history) {
      for (const part of parts) if (part.type === "call") taken.add(part.id);
    }
    return this.#drafts.map((draft) => {
      const id = taken.has(draft.id) ? mintId() : draft.id;
      taken.add(id);
      const written = draft.arguments.toWellFormed();
      const call: CallPart = { type: "call", id, name: draft.name, arguments: written };
      if (draft.extra) call.replay = { extra: draft.extra } satisfies WireReplay;
      return call;
    });
  }
}
