import { checkLength, spend, spendOnText } from "../budget.ts";

const SURROGATE = /[\uD800-\uDFFF]/;

/** Something to index and measure by code point, as Python does. */
export function codePoints(text: string): string | string[] {
  spendOnText(text.length);
  if (!SURROGATE.test(text)) return text;
  spend(text.length / 2);
  return Array.from(text);
}

export function concat(left: string, right: string): string {
  checkLength(left.length + right.length);
  return left + right;
}

export function repeat(text: string, times: number): string {
  const count = Math.max(times, 0);
  checkLength(text.length * count);
  return text && text.repeat(count);
}

export function joinWith<T>(
  items: Iterable<T>,
  separator: string,
  show: (item: T) => string,
): string {
  let joined: string | undefined;
  for (const item of items) {
    spend(1);
    joined = joined === undefined ? show(item) : concat(joined + separator, show(item));
  }
  return joined ?? "";
}

/** Replaces every match, paying for each. */
export function rewrite(
  text: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
  spendOnText(text.length);
  let result = "";
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    spend(3);
    result = concat(result + text.slice(end, match.index), replace(match));
    end = match.index + match[0].length;
  }
  return concat(result, text.slice(end));
}

/** Pays for a search. V8's is linear only while the sought text is short. */
export function spendOnSearch(text: string, sought: string): void {
  spendOnText(text.length * Math.max(2, (sought.length - 200) / 8));
}

/** Splits at a separator at most `limit` times, or without limit if that is negative. */
export function splitAt(text: string, separator: string, limit = -1): string[] {
  spendOnSearch(text, separator);
  const parts: string[] = [];
  let start = 0;
  for (let found; parts.length !== limit && (found = text.indexOf(separator, start)) >= 0;) {
    spend(1);
    parts.push(text.slice(start, found));
    start = found + separator.length;
  }
  parts.push(text.slice(start));
  return parts;
}

export function linesOf(text: string): string[] {
  const lines = splitAt(
    rewrite(text, /\r\n?/g, () => "\n"),
    "\n",
  );
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

export function pad(text: string, width: number, align: string, fill = " "): string {
  const room = Math.max(width - codePoints(text).length, 0);
  const before = align === "^" ? Math.floor(room / 2) : align === ">" ? room : 0;
  return concat(repeat(fill, before) + text, repeat(fill, room - before));
}
