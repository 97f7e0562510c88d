import { LIMITS, refuse, spend } from "../budget.ts";
import { Fault } from "../error.ts";
import { rewrite } from "../runtime/text.ts";
import type { Token } from "./nunjucks.ts";

const TAG_START = /\{([{%#])([-+]?)/g;
const RAW_START = /\s*raw\s*(-?)%\}/y;
const RAW_END = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
const VARIABLE_END = /(-?)\}\}/y;
const BLOCK_END = /([-+]?)%\}/y;
const SPACE = /\s*/y;
const NAME = /[\p{ID_Start}_]\p{ID_Continue}{0,200}/uy;
const DIGITS = /\d{1,30}/y;
const NUMBER = /\d[\d_]{0,30}(\.\d{1,30})?(e[-+]?\d{1,2})?/iy;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'/sy;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[nrt\\'"\n])/g;
const REGEX_LITERAL = /r\/[^/\n}]{1,200}\//y;
const PUNCTUATION = /[=!<>]=|\/\/|\*\*|[-+*/%<>=.~|,:()[\]{}]/y;

const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\n": "" };
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const PUNCTUATION_TYPES: Record<string, string> = {
  "(": "left-paren",
  ")": "right-paren",
  "[": "left-bracket",
  "]": "right-bracket",
  "{": "left-curly",
  "}": "right-curly",
  ",": "comma",
  ":": "colon",
  "|": "pipe",
};

/** Gives every line the same ending and, as Jinja2 does, drops the last one. */
export function normalise(source: string): string {
  if (source.length > LIMITS.characters) {
    refuse("The template is longer than", LIMITS.characters, "characters");
  }
  const text = source
    .replace(/^\uFEFF/, "")
    .split("\r\n")
    .join("\n")
    .split("\r")
    .join("\n");
  return text.endsWith("\n") ? text.slice(0, -1) : text;
}

/**
 * Makes the tokens that nunjucks's parser reads. Its own lexer differs from Jinja2's (`#}` in text,
 * `}}` in a dict, `True`), and its handling of `raw` and `{%-` takes quadratic time.
 */
export function tokenise(source: string): Token[] {
  return new Lexer(source).run();
}

class Lexer {
  private readonly source: string;
  private readonly tokens: Token[] = [];
  private offset = 0;

  constructor(source: string) {
    this.source = source;
  }

  run(): Token[] {
    for (;;) {
      const tag = this.readTextUntil(TAG_START, 2);
      if (!tag) return this.tokens;
      spend(5);
      if (tag[1] === "#") this.skipComment(tag.index);
      else if (tag[1] === "{") this.readTag(tag.index, "variable", VARIABLE_END);
      else if (!this.readRaw(tag.index)) this.readTag(tag.index, "block", BLOCK_END);
    }
  }

  private readTextUntil(pattern: RegExp, signGroup: number): RegExpExecArray | null {
    const start = this.offset;
    const tag = this.match(pattern);
    const text = this.source.slice(start, tag?.index);
    const kept = tag?.[signGroup] === "-" ? text.trimEnd() : text;
    if (kept) this.add("data", kept, start);
    return tag;
  }

  private skipComment(start: number): void {
    const end = this.source.indexOf("#}", this.offset);
    if (end < 0) throw new Fault("syntax", 'The comment is never closed with "#}"', start);
    const sign = end > this.offset ? this.source[end - 1] : "";
    this.offset = end + 2;
    this.trimAfter(sign);
  }

  private readRaw(start: number): boolean {
    const opening = this.match(RAW_START);
    if (!opening) return false;
    this.trimAfter(opening[1]);
    const closing = this.readTextUntil(RAW_END, 1);
    if (!closing) throw new Fault("syntax", '"raw" is never closed with "endraw"', start);
    this.trimAfter(closing[2]);
    return true;
  }

  private readTag(start: number, kind: "variable" | "block", ending: RegExp): void {
    const [opener, closer] = kind === "block" ? ["{%", "%}"] : ["{{", "}}"];
    const brackets: Token[] = [];
    this.add(`${kind}-start`, opener, start);
    for (;;) {
      this.match(SPACE);
      if (this.offset === this.source.length) {
        throw new Fault("syntax", `"${opener}" is never closed with "${closer}"`, start);
      }
      const end = brackets.length === 0 && this.match(ending);
      if (end) {
        this.add(`${kind}-end`, closer, end.index);
        return this.trimAfter(end[1]);
      }
      if (!this.readWord()) this.readPunctuation(brackets);
    }
  }

  private readWord(): boolean {
    const start = this.offset;
    const afterDot = this.tokens.at(-1)?.value === "." && this.tokens.at(-1)?.type === "operator";
    if (this.match(REGEX_LITERAL)) {
      throw new Fault("syntax", "Regular expressions are not supported", start);
    }
    const name = this.match(NAME)?.[0];
    if (name) {
      const type = afterDot ? "symbol" : typeOfName(name);
      return this.add(type, type === "symbol" ? name : name.toLowerCase(), start);
    }
    const number = this.match(afterDot ? DIGITS : NUMBER);
    if (number) {
      return this.add(
        number[1] || number[2] ? "float" : "int",
        number[0].replaceAll("_", ""),
        start,
      );
    }
    const string = this.match(STRING)?.[0];
    return !!string && this.add("string", rewrite(string.slice(1, -1), ESCAPE, unescape), start);
  }

  private readPunctuation(brackets: Token[]): void {
    const start = this.offset;
    const mark = this.match(PUNCTUATION)?.[0];
    if (!mark) {
      const character = String.fromCodePoint(this.source.codePointAt(start)!);
      const reason = `"'`.includes(character)
        ? "The quote is never closed"
        : `Unexpected "${character}"`;
      throw new Fault("syntax", reason, start);
    }
    if (")]}".includes(mark)) this.closeBracket(brackets.pop(), mark, start);
    this.add(PUNCTUATION_TYPES[mark] ?? "operator", mark, start);
    if (CLOSERS[mark]) brackets.push(this.tokens.at(-1)!);
  }

  private closeBracket(opener: Token | undefined, mark: string, offset: number): void {
    if (!opener) throw new Fault("syntax", `Unexpected "${mark}"`, offset);
    const closer = CLOSERS[opener.value];
    if (closer !== mark) {
      throw new Fault("syntax", `"${opener.value}" is never closed with "${closer}"`, opener.colno);
    }
    // nunjucks takes no trailing comma, but `(1,)` must stay a tuple.
    opener.hadTrailingComma = this.tokens.at(-1)?.type === "comma";
    if (opener.hadTrailingComma) this.tokens.pop();
  }

  private trimAfter(sign: string | undefined): void {
    if (sign === "-") this.match(SPACE);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.source);
    if (found) this.offset = pattern.lastIndex;
    return found;
  }

  private add(type: string, value: string, offset: number): true {
    if (this.tokens.push({ type, value, lineno: 0, colno: offset }) > LIMITS.tokens) {
      refuse("The template's tags hold more than", LIMITS.tokens, "names, values and signs");
    }
    return true;
  }
}

function typeOfName(name: string): string {
  if (/^(?:[Tt]rue|[Ff]alse)$/.test(name)) return "boolean";
  return /^(?:[Nn]one|null)$/.test(name) ? "none" : "symbol";
}

function unescape([, code = ""]: RegExpExecArray): string {
  if (code.length > 1) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
  return ESCAPED[code] ?? code;
}
