import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diffItems } from "./item-diff.ts";
import { diffText } from "./text-diff.ts";

function sidesOf(pieces) {
  return ["removed", "added"].map((side) => pieces.map((it) => it.same ?? it[side]).join(""));
}

const anyText = fc.string({
  unit: fc.constantFrom("a", "be", " ", "\n", "\r\n", "退款", "😀", "."),
});
const items = (ids: string) => ids.split("").map((id) => ({ id, name: id }));

test("a text's diff holds both versions to the letter", async () => {
  const property = fc.property(anyText, anyText, (before, after) => {
    expect(sidesOf(diffText(before, after))).toEqual([before, after]);
  });
  await fc.assert(property, { seed: 7 });
});

test("a rewritten phrase is one change, and Chinese is compared by word", () => {
  expect(diffText("Be very brief.", "Be always kind.")).toEqual([
    { same: "Be " },
    { removed: "very brief", added: "always kind" },
    { same: "." },
  ]);
  expect(diffText("如何回复客户", "如何感谢客户")).toContainEqual({
    removed: "回复",
    added: "感谢",
  });
});

test("a long text that was rewritten is one replacement", () => {
  const [removed, added] = ["old\n".repeat(2000), "new\n".repeat(2000)];
  expect(diffText(removed, added)).toEqual([{ removed, added }]);
});

test("an item counts as moved only if it changed places with others that stayed", () => {
  expect(diffItems(items("abcde"), items("xeacd"))).toEqual({
    added: items("x"),
    removed: items("b"),
    moved: items("e"),
  });
});
