/** Earlier conversations are offered along with tools. */
export type MentionKind = "SKILL" | "TOOL";

const KINDS: Partial<Record<string, MentionKind>> = { "/": "SKILL", "@": "TOOL" };

/** Chinese has no spaces, so its punctuation parts words too. */
const WORD_BREAK = /[\s，。！？；：、]/;

/** A word such as "/refunds", by which a person names something to pin. */
export interface Mention {
  kind: MentionKind;
  /** What follows the sign. */
  name: string;
  start: number;
  end: number;
}

/** The mention that the caret is in or just after. A path or an address is none. */
export function mentionAt(text: string, caret: number): Mention | undefined {
  let start = caret;
  while (start > 0 && !WORD_BREAK.test(text[start - 1]!)) start--;
  let end = caret;
  while (end < text.length && !WORD_BREAK.test(text[end]!)) end++;

  const kind = KINDS[text.charAt(start)];
  const name = text.slice(start + 1, end);
  if (!kind || start === caret || name.includes("/")) return undefined;
  return { kind, name, start, end };
}
