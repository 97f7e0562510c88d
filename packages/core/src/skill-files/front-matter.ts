// The two parts of a SKILL.md: YAML between two lines of hyphens, and then Markdown.
import { badInput, Refusal } from "@cadre/rules";
import { parseDocument, stringify } from "yaml";
import type { Json } from "../platform/index.ts";

const MAX_YAML_LENGTH = 20_000;
const MAX_ALIASES = 50;

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^---[ \t]*$/m;
const UNQUOTED_ENTRY = /^([\w-]+):[ \t]+([^\s"'|>&][^]*)$/;

const YAML_OPTIONS = { uniqueKeys: false, resolveKnownTags: false, logLevel: "error" } as const;

export interface SplitDocument {
  keys: Json;
  body: string;
  /** The YAML could be read only after quoting a value. */
  repaired: boolean;
}

/** The decoder drops a byte-order mark. Windows PowerShell writes UTF-16. */
function decode(bytes: Buffer, fatal: boolean): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding, { fatal }).decode(bytes).replace(/\r\n?/g, "\n");
}

export function hasFrontMatter(bytes: Buffer): boolean {
  return OPENING.test(decode(bytes.subarray(0, 1_000), false));
}

export function splitDocument(bytes: Buffer): SplitDocument {
  let text: string;
  try {
    text = decode(bytes, true);
  } catch {
    throw badInput("file", "It is not UTF-8 text.");
  }
  const opening = OPENING.exec(text);
  if (!opening)
    throw badInput("file", "It does not start with front matter between two --- lines.");
  const rest = text.slice(opening[0].length);
  const closing = CLOSING.exec(rest);
  if (!closing) throw badInput("file", "Its front matter has no closing --- line.");

  const yaml = rest.slice(0, closing.index);
  if (yaml.length > MAX_YAML_LENGTH) {
    const message = `Its front matter is longer than ${MAX_YAML_LENGTH.toLocaleString("en")} characters.`;
    throw new Refusal("LIMIT_EXCEEDED", message);
  }
  const body = rest.slice(closing.index + closing[0].length);
  // The first line's indentation may be that of a code block.
  const start = body.lastIndexOf("\n", body.search(/\S/)) + 1;
  return { ...readYaml(yaml), body: body.slice(start).trimEnd() };
}

function readYaml(yaml: string): Omit<SplitDocument, "body"> {
  let document = parseDocument(yaml, YAML_OPTIONS);
  const [fault] = document.errors;
  if (fault) document = parseDocument(withQuotes(yaml), YAML_OPTIONS);
  if (fault && document.errors.length > 0) {
    const [cause] = fault.message.split(/ at line \d|\n/, 1);
    // The opening hyphens are the file's first line.
    const line = (fault.linePos?.[0].line ?? 0) + 1;
    throw badInput("file", `Its front matter is not YAML: ${cause} (line ${line}).`);
  }

  let keys: unknown;
  try {
    keys = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIASES }) ?? {}));
  } catch {
    throw badInput("file", "Its front matter has aliases that are unknown, circular or too many.");
  }
  if (typeof keys !== "object" || Array.isArray(keys)) {
    throw badInput(
      "file",
      "Its front matter must be keys with values, such as name and description.",
    );
  }
  return { keys: keys as Json, repaired: fault !== undefined };
}

/** Other clients read `description: Use when: asked` as text, so authors write it. */
function withQuotes(yaml: string): string {
  const entries = yaml.split(/\n(?=\S)/).map((entry) => {
    const [, key, value] = UNQUOTED_ENTRY.exec(entry) ?? [];
    if (!value || parseDocument(entry, YAML_OPTIONS).errors.length === 0) return entry;
    const lines = value.trim().split("\n");
    return `${key}: ${JSON.stringify(lines.map((line) => line.trim()).join(" "))}`;
  });
  return entries.join("\n");
}

/** The reference validator ends the YAML at any three hyphens, and takes only printable characters. */
const NEEDS_ESCAPE = /(?<=--)-|[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function joinDocument(keys: Json, body: string): Buffer {
  const yaml = stringify(keys, {
    defaultKeyType: "PLAIN",
    defaultStringType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  const escaped = yaml.replace(
    NEEDS_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return Buffer.from(`---\n${escaped}---\n\n${body}\n`);
}
