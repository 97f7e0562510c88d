// Skills of the sizes that public repositories show. A SKILL.md has a median of 9 KB and a 99th
// percentile of 40 KB; a folder has a median of 3 files and 21 KB; one in thirty has a binary file.
export interface GeneratedFile {
  path: string;
  bytes: Buffer;
  executable: boolean;
}

const VOCABULARY_SIZE = 4_000;
const BINARY_SHARE = 1 / 30;

/** Seeded, so that every run imports the same bytes. */
class Dice {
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

/** The files of `count` skills, numbered from `first`, laid out as a repository's zip is. */
export function* generateSkills(first: number, count: number): Generator<GeneratedFile> {
  const dice = new Dice(123_457 + first);
  const letter = () => String.fromCharCode(97 + dice.below(26));
  const vocabulary = Array.from({ length: VOCABULARY_SIZE }, () =>
    Array.from({ length: 2 + dice.below(8) }, letter).join(""),
  );
  // A few words are common and most are rare, so the text compresses about as prose does.
  const word = () => vocabulary[Math.floor(VOCABULARY_SIZE ** dice.next()) - 1]!;
  const words = (length: number) => Array.from({ length }, word).join(" ");
  const markdown = (size: number): string => {
    let text = "";
    while (text.length < size) {
      text += `## ${words(3)}\n\n${words(40)}.\n\n- \`${word()}\` — "${words(8)}"\n- it's ${words(9)}\n\n`;
    }
    return text;
  };

  for (let number = first; number < first + count; number++) {
    const name = `${word()}-${word()}-${number}`;
    const file = (path: string, content: string | Buffer): GeneratedFile => ({
      path: `repository/skills/${name}/${path}`,
      bytes: Buffer.from(content),
      executable: false,
    });
    const keys = `name: ${name}\ndescription: ${words(45)}.\nlicense: MIT\nmetadata:\n  author: ${word()}`;
    yield file("SKILL.md", `---\n${keys}\n---\n\n${markdown(dice.logNormal(9_000, 0.64))}`);
    for (let page = dice.logNormal(3, 1) - 1; page > 0; page--) {
      yield file(`references/page-${page}.md`, markdown(dice.logNormal(4_500, 0.8)));
    }
    if (dice.next() < BINARY_SHARE) {
      const noise = Array.from({ length: dice.logNormal(40_000, 1) }, () => dice.below(256));
      yield file("assets/picture.png", Buffer.from(noise));
    }
  }
}
