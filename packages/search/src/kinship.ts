// Finds the terms that a stemmer leaves apart: financ and financi, or chart and flowchart.

const SHORTEST = 4;
const SHARED_BEGINNING = 5;
/** Fewer letters in front make another word (range, orange) and not a compound. */
const SHORTEST_FIRST_PART = 3;

/** Numbers and codes that begin alike are not related. */
const canHaveKin = (term: string): boolean => term.length >= SHORTEST && !/\d/.test(term);

function beginAlike(first: string, second: string): boolean {
  const shared = Math.min(first.length, second.length, SHARED_BEGINNING);
  return first.startsWith(second.slice(0, shared));
}

function oneEndsTheOther(first: string, second: string): boolean {
  if (Math.abs(first.length - second.length) < SHORTEST_FIRST_PART) return false;
  return first.endsWith(second) || second.endsWith(first);
}

export class Kinship {
  readonly #byBeginning: ReadonlyMap<string, string[]>;
  readonly #byEnding: ReadonlyMap<string, string[]>;

  constructor(vocabulary: Iterable<string>) {
    const terms = [...vocabulary].filter(canHaveKin);
    this.#byBeginning = Map.groupBy(terms, (term) => term.slice(0, SHORTEST));
    this.#byEnding = Map.groupBy(terms, (term) => term.slice(-SHORTEST));
  }

  kinOf(term: string): string[] {
    if (!canHaveKin(term)) return [];
    const beginning = this.#byBeginning.get(term.slice(0, SHORTEST)) ?? [];
    const ending = this.#byEnding.get(term.slice(-SHORTEST)) ?? [];
    return [
      ...beginning.filter((other) => other !== term && beginAlike(term, other)),
      ...ending.filter((other) => oneEndsTheOther(term, other)),
    ];
  }
}
