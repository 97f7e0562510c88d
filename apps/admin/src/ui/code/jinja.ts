// Finds what to colour in a template. It forgives half-written tags: the server judges the syntax.

export interface Token {
  from: number;
  to: number;
  kind: "tag" | "comment" | "keyword" | "filter" | "string" | "number";
}

const quoted = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const keywords = "and|or|not|in|is|if|else|true|false|none|null|True|False|None";

const insideTag = new RegExp(
  [
    `(?<string>${quoted})`,
    String.raw`(?<keyword>\b(?:${keywords})\b|\b(?<=\{%[-+]? *)\w+)`,
    String.raw`(?<filter>\b(?<=\| *)[a-z_]\w*)`,
    String.raw`(?<number>\b\d+(?:\.\d+)?)`,
    // A tag that is still open ends where the next one, or a new paragraph, starts.
    String.raw`(?<end>\}\}|%\}|(?=\{[{%#]|\n\n))`,
  ].join("|"),
  "g",
);

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** The whole tag, then its parts. */
function readTag(text: string, from: number): [Token, ...Token[]] {
  const parts: Token[] = [];
  let match = find(insideTag, text, from + 2);
  while (match && match.groups!.end === undefined) {
    const [kind] = Object.entries(match.groups!).find(([, found]) => found)!;
    const to = match.index + match[0].length;
    parts.push({ from: match.index, to, kind: kind as Token["kind"] });
    match = find(insideTag, text, to);
  }
  return [{ from, to: match ? match.index + match[0].length : text.length, kind: "tag" }, ...parts];
}

function readComment(text: string, from: number): [Token] {
  const end = text.indexOf("#}", from + 2);
  return [{ from, to: end < 0 ? text.length : end + 2, kind: "comment" }];
}

export function jinjaTokens(text: string): Token[] {
  const tokens: Token[] = [];
  let opening = find(/\{[{%#]/g, text, 0);
  while (opening) {
    const read = (opening[0] === "{#" ? readComment : readTag)(text, opening.index);
    for (const token of read) tokens.push(token);
    const { from, to } = read[0];
    const isRaw = /^\{%[-+]?\s*raw\b/.test(text.slice(from, to));
    opening = find(isRaw ? /\{%(?=[-+]?\s*endraw\b)/g : /\{[{%#]/g, text, to);
  }
  return tokens;
}
