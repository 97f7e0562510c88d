import { fail, spend } from "../budget.ts";
import { slice } from "../runtime/access.ts";
import { percentFormat } from "../runtime/format.ts";
import { asText, print } from "../runtime/print.ts";
import { codePoints, concat, joinWith, linesOf, repeat, rewrite } from "../runtime/text.ts";
import {
  asInteger,
  asItems,
  asString,
  isTruthy,
  pairsOf,
  tuple,
  type Value,
} from "../runtime/values.ts";
import { type Builtin, plain, REQUIRED, takes } from "./signature.ts";
import { capitalize, replace, STRING_METHODS } from "./string-methods.ts";

const HTML: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&#34;",
  "'": "&#39;",
};

const escape = plain((value) => rewrite(print(value), /[&<>"']/g, ([mark]) => HTML[mark]!));

export const TEXT_FILTERS: Record<string, Builtin> = {
  string: plain(print),
  safe: plain(print),
  escape,
  e: escape,
  upper: method("upper"),
  lower: method("lower"),
  capitalize: method("capitalize"),
  trim: method("strip"),
  center: takes({ width: 80 }, (value, width) =>
    method("center")(value, { positional: [width], named: new Map() }),
  ),
  title: plain((value) => rewrite(print(value), /[^-\s({[<]+/g, ([word]) => capitalize(word))),
  replace: takes({ old: REQUIRED, new: REQUIRED, count: null }, (value, old, next, count) =>
    replace(print(value), asText(old), print(next), asInteger(count ?? -1)),
  ),
  format: (value, { positional, named }) =>
    percentFormat(print(value), named.size > 0 ? new Map(named) : tuple([...positional])),
  indent: takes({ width: 4, first: false, blank: false }, indent),
  truncate: takes({ length: 255, killwords: false, end: "...", leeway: 5 }, truncate),
  wordwrap: takes(
    { width: 79, break_long_words: true, wrapstring: "\n" },
    (value, size, breaks, joiner) => {
      const width = asInteger(size);
      if (width < 1) fail("The width must be at least 1");
      const lines = linesOf(print(value)).flatMap((line) => wrap(line, width, isTruthy(breaks)));
      return joinWith(lines, asString(joiner), (line) => line);
    },
  ),
  wordcount: plain((value) => {
    const text = asText(value);
    spend(text.length / 4);
    return text.match(/[\p{L}\p{N}_]+/gu)?.length ?? 0;
  }),
  urlencode: plain((value) => {
    if (!Array.isArray(value) && !(value instanceof Map))
      return encode(value).replaceAll("%2F", "/");
    const encodeField = (field: Value): string => encode(field).replaceAll("%20", "+");
    const pairs = value instanceof Map ? pairsOf(value) : value;
    return joinWith(pairs, "&", (pair) => joinWith(asItems(pair), "=", encodeField));
  }),
};

function method(name: string): Builtin {
  const run = STRING_METHODS.get(name)!;
  return (value, args) => run(asText(value), args);
}

function indent(value: Value, width: Value, first: Value, blank: Value): string {
  const margin = typeof width === "string" ? width : repeat(" ", asInteger(width));
  const lines = linesOf(`${print(value)}\n`);
  return joinWith(lines.entries(), "\n", ([index, line]) => {
    const isIndented = index === 0 ? isTruthy(first) : line !== "" || isTruthy(blank);
    return isIndented ? concat(margin, line) : line;
  });
}

function truncate(
  value: Value,
  size: Value,
  killWords: Value,
  ending: Value,
  leeway: Value,
): string {
  const [text, length, end] = [print(value), asInteger(size), asString(ending)];
  const room = length - codePoints(end).length;
  if (room < 0) fail("The length is shorter than the ending");
  if (codePoints(text).length <= length + asInteger(leeway)) return text;
  const kept = asString(slice(text, [0, room]));
  const lastSpace = isTruthy(killWords) ? -1 : kept.lastIndexOf(" ");
  return concat(lastSpace < 0 ? kept : kept.slice(0, lastSpace), end);
}

function wrap(paragraph: string, width: number, breaksLongWords: boolean): string[] {
  spend(8 + paragraph.length * 2);
  const lines: string[] = [];
  let line: string[] = [];
  const endLine = (): void => {
    const text = line.join("").trimEnd();
    if (text) lines.push(text);
    line = [];
  };
  // A line may break at white space, or after a hyphen between words.
  for (const chunk of paragraph.split(/(\s+)|(?<=\p{L}{2}-)(?=\p{L}{2})/u)) {
    const points = Array.from(chunk ?? "");
    const isSpace = /^\s/.test(chunk ?? "");
    const isBroken = breaksLongWords && points.length > width;
    if (!isBroken && line.length + points.length > width) endLine();
    if (isSpace && line.length === 0 && lines.length > 0) continue;
    for (const point of points) {
      if (isBroken && line.length >= width) endLine();
      if (!isSpace || line.length > 0 || lines.length === 0) line.push(point);
    }
  }
  endLine();
  return lines.length > 0 ? lines : [""];
}

function encode(value: Value): string {
  const text = print(value);
  spend(5 + text.length);
  const encoded = encodeURIComponent(text.toWellFormed());
  return rewrite(
    encoded,
    /[!'()*]/g,
    ([mark]) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
