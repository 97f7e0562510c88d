// Skills of the sizes that public repositories show. A SKILL.md has a median of 9 KB and a 99th
// percentile of 40 KB; a folder has a median of 3 files and 21 KB; one in thirty has a binary file.
import { Dice, madeUpWords } from "../lib/dice.ts";

export interface GeneratedFile {
  path: string;
  bytes: Buffer;
  executable: boolean;
}

const BINARY_SHARE = 1 / 30;

/** The files of `count` skills, numbered from `first`, laid out as a repository's zip is. */
export function* generateSkills(first: number, count: number): Generator<GeneratedFile> {
  const dice = new Dice(123_457 + first);
  const words = madeUpWords(dice);
  const word = () => words(1);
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
