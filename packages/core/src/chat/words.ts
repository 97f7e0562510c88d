// The terms by which conversations are indexed and found, and excerpts that show them.
import { stem } from "porter2";

const MAX_WORD_LENGTH = 40;
const SHORTEST_PREFIX = 3;
const MAX_SOUGHT = 32;
const EXCERPT = { before: 40, length: 160 };

/** Scripts that are written without spaces. */
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]";
const WORDS = new RegExp(`(${UNSPACED}+)|[[\\p{L}\\p{N}\\p{M}]--${UNSPACED}]+`, "gv");

interface Token {
  term: string;
  start: number;
  end: number;
  isWord: boolean;
  /** A character with others next to it, which a search asks for in pairs. */
  isInPair?: boolean;
}

/** One thing that a search asks for: a term, or whatever begins with `prefix`. */
export interface Sought {
  term: string;
  prefix?: string;
}

export interface ExcerptPiece {
  text: string;
  matches: boolean;
}

/** Chinese is cut into characters and their pairs, so a phrase is found wherever its words end. */
function* tokensOf(text: string): Generator<Token> {
  for (const { 0: whole, 1: unspaced, index } of text.matchAll(WORDS)) {
    if (!unspaced) {
      const folded = whole.normalize("NFKC").toLowerCase();
      const term = folded.slice(0, MAX_WORD_LENGTH).toWellFormed();
      yield { term, start: index, end: index + whole.length, isWord: true };
      continue;
    }
    const characters = Array.from(unspaced);
    let start = index;
    for (const [at, term] of characters.entries()) {
      const [end, next] = [start + term.length, characters[at + 1]];
      yield { term, start, end, isWord: false, isInPair: characters.length > 1 };
      if (next) yield { term: term + next, start, end: end + next.length, isWord: false };
      start = end;
    }
  }
}

function stemOf({ term, isWord }: Token): string {
  return isWord ? stem(term) : term;
}

export function termsOf(text: string): Set<string> {
  const written = new Map<string, Token>();
  for (const token of tokensOf(text)) written.set(token.term, token);
  return new Set([...written.values()].flatMap((token) => [token.term, stemOf(token)]));
}

export function soughtIn(search: string): Sought[] {
  const tokens = [...tokensOf(search)].filter(({ isInPair }) => !isInPair);
  return tokens.slice(0, MAX_SOUGHT).map((token) => ({
    term: stemOf(token),
    prefix: token.isWord && token.term.length >= SHORTEST_PREFIX ? token.term : undefined,
  }));
}

interface Match extends Token {
  sought: Sought;
}

function matchesIn(text: string, wanted: readonly Sought[]): Match[] {
  const known = new Map<string, Sought | undefined>();
  const matches: Match[] = [];
  for (const token of tokensOf(text)) {
    if (!known.has(token.term)) {
      const stemmed = stemOf(token);
      const fits = ({ term, prefix }: Sought): boolean =>
        term === stemmed || term === token.term || Boolean(prefix && token.term.startsWith(prefix));
      known.set(token.term, wanted.find(fits));
    }
    const sought = known.get(token.term);
    if (sought) matches.push({ ...token, sought });
  }
  return matches;
}

/** Where the stretch with the most of what is sought begins. */
function bestStart(matches: readonly Match[]): number {
  let best = { start: 0, count: 0 };
  for (const [at, { start }] of matches.entries()) {
    const near = new Set<Sought>();
    const limit = start + EXCERPT.length - EXCERPT.before;
    for (let next = at; (matches[next]?.end ?? Infinity) <= limit; next++) {
      near.add(matches[next]!.sought);
    }
    if (near.size > best.count) best = { start, count: near.size };
  }
  return best.start;
}

export function excerptOf(whole: string, wanted: readonly Sought[]): ExcerptPiece[] {
  const text = whole.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const matches = matchesIn(text, wanted);
  const onCharacter = (at: number): number => (text.codePointAt(at - 1)! > 0xffff ? at - 1 : at);
  const from = onCharacter(Math.max(0, bestStart(matches) - EXCERPT.before));
  const to = onCharacter(Math.min(text.length, from + EXCERPT.length));

  const pieces: ExcerptPiece[] = [];
  const append = (more: string, isMatch: boolean): void => {
    const last = pieces.at(-1);
    if (last?.matches === isMatch) last.text += more;
    else if (more) pieces.push({ text: more, matches: isMatch });
  };
  if (from > 0) append("…", false);
  let shown = from;
  for (const { start, end } of matches) {
    if (start < from || end > to || end <= shown) continue;
    append(text.slice(shown, start), false);
    append(text.slice(Math.max(shown, start), end), true);
    shown = end;
  }
  append(text.slice(shown, to) + (to < text.length ? "…" : ""), false);
  return pieces;
}
