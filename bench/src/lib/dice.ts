const VOCABULARY_SIZE = 4_000;

/** Seeded, so that every run gets the same bytes. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Between 0 and 1, by Park and Miller's generator. */
  next(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  logNormal(median: number, sigma: number): number {
    const normal = Math.sqrt(-2 * Math.log(this.next())) * Math.cos(2 * Math.PI * this.next());
    return Math.round(median * Math.exp(sigma * normal));
  }
}

/** Gives a function that writes so many words of a language that the dice invent. */
export function madeUpWords(dice: Dice): (length: number) => string {
  const letter = () => String.fromCharCode(97 + dice.below(26));
  const vocabulary = Array.from({ length: VOCABULARY_SIZE }, () =>
    Array.from({ length: 2 + dice.below(8) }, letter).join(""),
  );
  // A few words are common and most are rare, so the text compresses about as prose does.
  const word = () => vocabulary[Math.floor(VOCABULARY_SIZE ** dice.next()) - 1]!;
  return (length) => Array.from({ length }, word).join(" ");
}
