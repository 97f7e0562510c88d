import { type JsonObject, stringOf } from "../../json.ts";

/** The field that holds each streamed kind's words. Encrypted entries arrive whole. */
const WORDS = new Map<unknown, string>([
  ["reasoning.text", "text"],
  ["reasoning.summary", "summary"],
]);

export function wordsOf(detail: JsonObject): string {
  const field = WORDS.get(detail["type"]);
  return field ? stringOf(detail[field]) : "";
}

/** Adds a piece of OpenRouter's `reasoning_details`, and returns by how many characters they grew. */
export function addDetail(details: JsonObject[], piece: JsonObject): number {
  const last = details.at(-1);
  const field = WORDS.get(piece["type"]);
  if (!field || !last || last["type"] !== piece["type"] || last["index"] !== piece["index"]) {
    details.push(piece);
    return JSON.stringify(piece).length;
  }

  const words = wordsOf(piece);
  last[field] = wordsOf(last) + words;
  let growth = words.length;
  // These can come with any piece: a signature comes with the last.
  for (const key of ["signature", "id", "format"]) {
    const value = stringOf(piece[key]);
    if (!value || last[key]) continue;
    last[key] = value;
    growth += value.length;
  }
  return growth;
}
