import { expect, test } from "vitest";
import { fuse, nearest, unitVector } from "./index.ts";

const ranking = (scores) => Object.entries(scores).map(([key, score]) => ({ key, score }));
const keysOf = (hits) => hits.map(({ key }) => key);

test("the nearest vector is the one at the smallest angle, whatever its length", () => {
  const vectors = [
    [100, 100],
    [0, 0],
    [0.1, 0],
    [-1, 0],
  ].map(unitVector);

  expect(keysOf(nearest(unitVector([5, 1]), vectors, 10))).toEqual([2, 0]);
});

test("what both rankings favour comes first, whatever the range of the model's similarities", () => {
  const byWords = ranking({ words: 9, both: 8 });
  const wide = ranking({ meaning: 0.6, both: 0.5, neither: 0.1 });
  const narrow = wide.map(({ key, score }) => ({ key, score: 0.9 + score / 100 }));

  for (const byMeaning of [wide, narrow]) {
    expect(keysOf(fuse(byWords, byMeaning))).toEqual(["both", "meaning", "words", "neither"]);
  }
  expect(keysOf(fuse(byWords, []))).toEqual(["words", "both"]);
});
