// What an index is built from. Analysis is most of that work, so each text is analysed once.
import { LRUCache } from "lru-cache";
import { termsOf } from "./analysis.ts";

const NAME_WEIGHT = 2;
const CACHED_CHARACTERS = 10_000_000;

export interface Entry {
  name: string;
  text: string;
}

export interface CountedTerms {
  terms: readonly string[];
  counts: readonly number[];
  length: number;
}

const counted = new LRUCache<string, CountedTerms>({
  maxSize: CACHED_CHARACTERS,
  sizeCalculation: (_terms, key) => key.length,
});

export function countTerms({ name, text }: Entry): CountedTerms {
  const key = `${name.length} ${name}${text}`;
  const cached = counted.get(key);
  if (cached) return cached;

  const countOf = new Map<string, number>();
  for (const term of termsOf(name)) countOf.set(term, (countOf.get(term) ?? 0) + NAME_WEIGHT);
  for (const term of termsOf(text)) countOf.set(term, (countOf.get(term) ?? 0) + 1);
  const counts = [...countOf.values()];
  const length = counts.reduce((sum, count) => sum + count, 0);
  const fresh = { terms: [...countOf.keys()], counts, length };
  counted.set(key, fresh);
  return fresh;
}
