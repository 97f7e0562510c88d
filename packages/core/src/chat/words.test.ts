import * as fc from "fast-check";
import { expect, test } from "vitest";
import { excerptOf, soughtIn, termsOf } from "./words.ts";

const filler = fc.string({
  unit: fc.constantFrom(...Array.from("ab .\n潮汐月😀𠀀é")),
  maxLength: 400,
  size: "max",
});
const phrase = fc.oneof(
  fc.string({ unit: fc.constantFrom(...Array.from("引力海洋𠀁")), minLength: 1, maxLength: 6 }),
  fc.constantFrom(" Running ", " ponies ", " ＧＰＳ ", " x ", " Größe "),
);

test("a phrase is found wherever it stands, and its excerpt is a short, whole piece that marks it", async () => {
  await fc.assert(
    fc.property(filler, phrase, filler, (before, sought, after) => {
      const text = before + sought + after;
      const wanted = soughtIn(sought);
      const pieces = excerptOf(text, wanted);
      const excerpt = pieces.map((piece) => piece.text).join("");

      expect(wanted.filter(({ term }) => !termsOf(text).has(term))).toEqual([]);
      expect(pieces.filter(({ matches }) => matches)).toEqual([
        { text: sought.trim(), matches: true },
      ]);
      expect(text.replace(/\s+/g, " ")).toContain(excerpt.replaceAll("…", ""));
      expect(excerpt.length).toBeLessThanOrEqual(162);
      expect(excerpt.isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});

test("an excerpt shows where the words stand together", () => {
  const text = `moon ${"and ".repeat(100)}the moon makes tides`;

  expect(excerptOf(text, soughtIn("tide moon")).slice(1)).toEqual([
    { text: "moon", matches: true },
    { text: " makes ", matches: false },
    { text: "tides", matches: true },
  ]);
});
