import { checkLength, fail, spend, spendOnText } from "../budget.ts";
import { braceFormat } from "../runtime/format.ts";
import {
  codePoints,
  joinWith,
  linesOf,
  pad,
  rewrite,
  spendOnSearch,
  splitAt,
} from "../runtime/text.ts";
import { asInteger, asItems, asString, tuple, type Value } from "../runtime/values.ts";
import { type Builtin, plain, REQUIRED, table, takes } from "./signature.ts";

export const STRING_METHODS = table<string>({
  upper: plain(upper),
  lower: plain(lower),
  capitalize: plain(capitalize),
  title: plain((text) => rewrite(text, /\p{Cased}+/gu, ([word]) => capitalize(word))),
  strip: stripping(true, true),
  lstrip: stripping(true, false),
  rstrip: stripping(false, true),
  startswith: takes({ prefix: REQUIRED }, (text, prefix) =>
    alternatives(prefix).some((option) => text.startsWith(option)),
  ),
  endswith: takes({ suffix: REQUIRED }, (text, suffix) =>
    alternatives(suffix).some((option) => text.endsWith(option)),
  ),
  removeprefix: takes({ prefix: REQUIRED }, (text, value) => {
    const prefix = asString(value);
    return text.startsWith(prefix) ? text.slice(prefix.length) : text;
  }),
  removesuffix: takes({ suffix: REQUIRED }, (text, value) => {
    const suffix = asString(value);
    return text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text;
  }),
  split: takes({ sep: null, maxsplit: -1 }, split),
  rsplit: takes({ sep: null, maxsplit: -1 }, (text, separator, limit) => {
    const backwards = separator === null ? null : reverse(asString(separator));
    return split(reverse(text), backwards, limit).map(reverse).reverse();
  }),
  splitlines: plain(linesOf),
  partition: takes({ sep: REQUIRED }, (text, separator) => {
    const [before = "", after] = split(text, asString(separator), 1);
    return tuple(after === undefined ? [before, "", ""] : [before, separator, after]);
  }),
  join: takes({ iterable: REQUIRED }, (text, items) => joinWith(asItems(items), text, asString)),
  replace: takes({ old: REQUIRED, new: REQUIRED, count: -1 }, (text, old, next, count) =>
    replace(text, asString(old), asString(next), asInteger(count)),
  ),
  find: takes({ sub: REQUIRED }, find),
  index: takes({ sub: REQUIRED }, (text, sought) => {
    const index = find(text, sought);
    return index < 0 ? fail("The text was not found") : index;
  }),
  count: takes({ sub: REQUIRED }, (text, sought) =>
    sought === "" ? codePoints(text).length + 1 : split(text, asString(sought), -1).length - 1,
  ),
  format: braceFormat,
  ljust: padding("<"),
  rjust: padding(">"),
  center: padding("^"),
  zfill: takes({ width: REQUIRED }, (text, width) => {
    const sign = /^[-+]?/.exec(text)![0];
    return sign + pad(text.slice(sign.length), asInteger(width) - sign.length, ">", "0");
  }),
  isdigit: lacking(/\P{Nd}/u),
  isalpha: lacking(/\P{L}/u),
  isalnum: lacking(/[^\p{L}\p{N}]/u),
  isspace: lacking(/\S/),
  islower: plain(isLower),
  isupper: plain(isUpper),
});

export function isLower(text: string): boolean {
  return text === lower(text) && text !== upper(text);
}

export function isUpper(text: string): boolean {
  return text === upper(text) && text !== lower(text);
}

export function upper(text: string): string {
  return recased(text, () => text.toUpperCase());
}

export function lower(text: string): string {
  return recased(text, () => text.toLowerCase());
}

export function capitalize(text: string): string {
  const [first = ""] = text;
  return recased(text, () => first.toUpperCase() + text.slice(first.length).toLowerCase());
}

export function reverse(text: string): string {
  return (asItems(text) as string[]).reverse().join("");
}

export function replace(text: string, old: string, next: string, count: number): string {
  if (old) return joinWith(splitAt(text, old, count), next, (part) => part);
  let done = 0;
  return rewrite(text, /(?:)/gu, () => (count < 0 || done++ < count ? next : ""));
}

/** Changing case is slow outside ASCII, and can make a text longer. */
function recased(text: string, change: () => string): string {
  spendOnText(/[^ -~\n]/.test(text) ? text.length * 3 : text.length);
  const result = change();
  checkLength(result.length);
  return result;
}

function split(text: string, separator: Value, maximum: Value): string[] {
  const limit = asInteger(maximum);
  if (separator === "") fail("The separator is empty");
  if (separator !== null) return splitAt(text, asString(separator), limit);
  const words: string[] = [];
  for (const word of text.matchAll(/\S+/g)) {
    spend(2);
    if (words.length === limit) return [...words, text.slice(word.index)];
    words.push(word[0]);
  }
  return words;
}

function find(text: string, value: Value): number {
  const sought = asString(value);
  spendOnSearch(text, sought);
  const index = text.indexOf(sought);
  return index < 0 ? index : codePoints(text.slice(0, index)).length;
}

function alternatives(value: Value): string[] {
  return (Array.isArray(value) ? asItems(value) : [value]).map(asString);
}

function stripping(atStart: boolean, atEnd: boolean): Builtin<string> {
  return takes({ chars: null }, (text, characters) => {
    if (characters === null) {
      const rest = atStart ? text.trimStart() : text;
      return atEnd ? rest.trimEnd() : rest;
    }
    const unwanted = new Set(asItems(asString(characters)));
    const points = asItems(text) as string[];
    const isKept = (point: string): boolean => !unwanted.has(point);
    const first = points.findIndex(isKept);
    if (first < 0) return "";
    return points
      .slice(atStart ? first : 0, atEnd ? points.findLastIndex(isKept) + 1 : undefined)
      .join("");
  });
}

function padding(align: string): Builtin<string> {
  return takes({ width: REQUIRED, fillchar: " " }, (text, size, filler) => {
    const [width, fill] = [asInteger(size), asString(filler)];
    if (codePoints(fill).length !== 1) fail("Expected one character to fill with");
    // Python centres to the right when the width is odd.
    const leansRight = align === "^" && width % 2 === 1 && codePoints(text).length < width;
    return pad(leansRight ? fill + text : text, width, align, fill);
  });
}

function lacking(unwanted: RegExp): Builtin<string> {
  return plain((text) => {
    spendOnText(text.length * 3);
    return text !== "" && !unwanted.test(text);
  });
}
