// Made-up skills and tools, and requests for them.
import { Dice, madeUpWords } from "../lib/dice.ts";
import type { GeneratedFile } from "../skills/generate.ts";

export interface Described {
  name: string;
  description: string;
}

export class Catalogue {
  readonly #dice = new Dice(20_261);
  readonly #words = madeUpWords(this.#dice);
  readonly #made: Described[] = [];

  skillFiles(count: number): GeneratedFile[] {
    return this.#make(count, "-", 45).map(({ name, description }) => ({
      path: `${name}/SKILL.md`,
      bytes: Buffer.from(`---\nname: ${name}\ndescription: ${description}\n---\n\nDo it.\n`),
      executable: false,
    }));
  }

  tools(count: number): Described[] {
    return this.#make(count, "_", 25);
  }

  /** Twelve words of one description, and three others. */
  request(): { text: string; name: string } {
    const { name, description } = this.#made[this.#dice.below(this.#made.length)]!;
    return { text: `${description.split(" ", 12).join(" ")} ${this.#words(3)}`, name };
  }

  #make(count: number, separator: string, length: number): Described[] {
    const made = Array.from({ length: count }, (_, place) => ({
      name: `${this.#words(2)} ${this.#made.length + place}`.replaceAll(" ", separator),
      description: `${this.#words(length)}.`,
    }));
    this.#made.push(...made);
    return made;
  }
}
