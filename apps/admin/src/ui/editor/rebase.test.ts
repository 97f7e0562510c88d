import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catchUp, changes, rebase } from "./rebase.ts";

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

test("a draft takes the newer revision only if it would overwrite nothing, however often it catches up", async () => {
  const property = fc.property(anySides, (sides) => {
    const saved = { revision: 2, values: sides.theirs };
    const once = catchUp({ base: { revision: 1, values: sides.base }, values: sides.mine }, saved);
    expect(once.base.revision).toBe(rebase(sides).conflicts.length > 0 ? 1 : 2);
    expect(changes(sides.base, sides.mine)).toMatchObject(changes(once.base.values, once.values));
    expect(catchUp(once, saved)).toEqual(once);
  });
  await fc.assert(property, { seed: 7 });
});

test("a draft does not fall back to an older version", () => {
  const draft = { base: { revision: 2, values: { name: "b" } }, values: { name: "c" } };
  expect(catchUp(draft, { revision: 1, values: { name: "a" } })).toEqual({
    ...draft,
    conflicts: [],
  });
});
