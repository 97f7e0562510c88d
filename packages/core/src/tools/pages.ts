// A long text goes to a model a page at a time.
import { Refusal } from "@cadre/rules";

const PAGE_LENGTH = 50_000;

export const OFFSET = { type: "integer", minimum: 0, description: "Where to go on in a long one." };

export function pageOf(text: string, offset = 0): string {
  if (offset > 0 && offset >= text.length) {
    throw new Refusal("BAD_INPUT", `It has only ${text.length} characters.`);
  }
  const limit = offset + PAGE_LENGTH;
  const splitsCharacter = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  const end = splitsCharacter ? limit + 1 : limit;
  if (end >= text.length) return text.slice(offset);
  return `${text.slice(offset, end)}\n\n[It has ${text.length} characters. Go on with offset ${end}.]`;
}
