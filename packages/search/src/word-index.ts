// BM25 in memory, for catalogues of short named texts.
import { wordsOf } from "./analysis.ts";
import { FILLERS } from "./common-words.ts";
import { CROWD_SIZE, isConvincing } from "./confidence.ts";
import { countTerms, type Entry } from "./entries.ts";
import { Kinship } from "./kinship.ts";
import { best, type Hit } from "./ranking.ts";

const K1 = 1.5;
/** Below the usual 0.75: a longer description tends to do more, not to say the same at length. */
const B = 0.5;
const KIN_WEIGHT = 0.5;
const FILLER_WEIGHT = 0.3;
const MAX_QUERY_TERMS = 100;

/** Its key is the entry's place. */
export interface WordHit extends Hit {
  /** Good enough to act on without asking. */
  confident: boolean;
}

interface Postings {
  places: number[];
  /** BM25's share of the term's count, which is 1 for a single mention in an average entry. */
  strengths: number[];
}

interface QueryTerm {
  term: string;
  parts: readonly string[];
  count: number;
}

export class WordIndex {
  /** How many pairs of a term and an entry it holds, which is what its memory grows with. */
  readonly size: number = 0;
  readonly #entryCount: number;
  readonly #postings = new Map<string, Postings>();
  readonly #kinship: Kinship;

  constructor(entries: readonly Entry[]) {
    const counted = entries.map(countTerms);
    const averageLength = counted.reduce((sum, { length }) => sum + length, 0) / entries.length;
    for (const [place, { terms, counts, length }] of counted.entries()) {
      const damping = K1 * (1 - B + (B * length) / averageLength);
      terms.forEach((term, at) => {
        let postings = this.#postings.get(term);
        if (!postings) this.#postings.set(term, (postings = { places: [], strengths: [] }));
        postings.places.push(place);
        postings.strengths.push((counts[at]! * (K1 + 1)) / (counts[at]! + damping));
      });
      this.size += terms.length;
    }
    this.#entryCount = entries.length;
    this.#kinship = new Kinship(this.#postings.keys());
  }

  /** Best first. An entry that has nothing in common with the query is no hit. */
  search(query: string, limit: number): WordHit[] {
    const scores = new Float32Array(this.#entryCount);
    const matchedWords = new Uint8Array(this.#entryCount);
    const ofTerm = new Float32Array(this.#entryCount);
    let fullScore = 0;
    let wordCount = 0;
    for (const queryTerm of this.#queryTerms(query)) {
      const { term, count } = queryTerm;
      const isFiller = FILLERS.has(term);
      const weight = Math.sqrt(count) * (isFiller ? FILLER_WEIGHT : 1);
      for (const place of this.#score(queryTerm, ofTerm)) {
        scores[place]! += weight * ofTerm[place]!;
        ofTerm[place] = 0;
      }
      fullScore += weight * this.#rarity(this.#countOf(term));
      if (isFiller) continue;
      wordCount++;
      for (const place of this.#postings.get(term)?.places ?? []) matchedWords[place]!++;
    }

    const hits = best(scores, Math.max(limit, CROWD_SIZE));
    const background = {
      wordCount,
      fullScore,
      rareWordScore: this.#rarity(1),
      bestScore: hits[0]?.score ?? 0,
      crowdScore: hits[CROWD_SIZE - 1]?.score ?? 0,
    };
    return hits.slice(0, limit).map(({ key, score }) => {
      const confident = isConvincing({ ...background, score, matchedWords: matchedWords[key]! });
      return { key, score, confident };
    });
  }

  /** An identifier that no entry has is searched for by its parts. */
  #queryTerms(query: string): QueryTerm[] {
    const words = wordsOf(query).flatMap((word) =>
      word.parts.length === 0 || this.#postings.has(word.term)
        ? word
        : word.parts.map((term) => ({ term, parts: [] })),
    );
    const repeats = Map.groupBy(words, ({ term }) => term).values();
    return repeats
      .take(MAX_QUERY_TERMS)
      .map((same) => ({ ...same[0]!, count: same.length }))
      .toArray();
  }

  /** Writes each entry's best match for the term or its kin into `scores`, and gives their places. */
  #score({ term, parts }: QueryTerm, scores: Float32Array): number[] {
    const matched: number[] = [];
    const ownCount = this.#countOf(term);
    for (const other of [term, ...parts, ...this.#kinship.kinOf(term)]) {
      const postings = this.#postings.get(other);
      if (!postings) continue;
      const { places, strengths } = postings;
      // A rare relative of a common word tells no more than that word.
      const rarity = this.#rarity(Math.max(ownCount, places.length));
      const worth = other === term ? rarity : rarity * KIN_WEIGHT;
      for (let at = 0; at < places.length; at++) {
        const place = places[at]!;
        if (scores[place] === 0) matched.push(place);
        scores[place] = Math.max(scores[place]!, worth * strengths[at]!);
      }
    }
    return matched;
  }

  #countOf(term: string): number {
    return this.#postings.get(term)?.places.length ?? 0;
  }

  /** A term that no entry has is taken to be as rare as one that a single entry has. */
  #rarity(count: number): number {
    const holders = Math.max(count, 1);
    return Math.log(1 + (this.#entryCount - holders + 0.5) / (holders + 0.5));
  }
}
