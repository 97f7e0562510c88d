import * as fc from "fast-check";
import { expect, test } from "vitest";
import { changes, rebase } from "./rebase.ts";

const anyText = fc.constantFrom("a", "b", "c");
const anyValues = fc.record({ name: anyText, description: anyText });
const anySides = fc.record({ base: anyValues, mine: anyValues, theirs: anyValues });

test("whatever I changed survives, and every other field follows the newer version", async () => {
  const property = fc.property(anySides, ({ base, mine, theirs }) => {
    expect(rebase({ base, mine, theirs }).values).toEqual({ ...theirs, ...changes(base, mine) });
  });
  await fc.assert(property, { seed: 7 });
});

test("a field conflicts exactly when all three versions of it differ", async () => {
  const property = fc.property(anySides, (sides) => {
    const versions = new Set(Object.values(sides).map(({ name }) => name));
    expect(rebase(sides).conflicts.includes("name")).toBe(versions.size === 3);
  });
  await fc.assert(property, { seed: 7 });
});

test("a field that can be combined does not conflict", () => {
  const sides = { base: { count: 1 }, mine: { count: 2 }, theirs: { count: 11 } };
  const combiners = { count: (base, mine, theirs) => theirs + mine - base };
  expect(rebase(sides, combiners)).toEqual({ values: { count: 12 }, conflicts: [] });
});
