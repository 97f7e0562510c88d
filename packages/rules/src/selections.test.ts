import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { idsIn, patchSelection, selects, showSelection } from "./selections.ts";

// The editor sees lower-case letters. The owner also gets the capitals from "all". "?" is deleted.
const sight = { visible: new Set("abcd"), hidden: new Set("XYZ"), hiddenInOwnersAll: ["X", "Y"] };
const list = (ids: string) => ({ list: ids.split("") });
const allBut = (ids: string) => ({ allExcept: ids.split("") });

function outcome(stored, patch) {
  const steps = Object.entries(patch).map(([step, value]: any) => [
    step,
    /^(reset|dropHidden)$/.test(step) ? value : value.split(""),
  ]);
  try {
    return patchSelection(stored, Object.fromEntries(steps), sight, "skills");
  } catch (error) {
    return error.code;
  }
}

describe("a patch", () => {
  test.for([
    ["set keeps the hidden in place", list("XaYb"), { set: "ba" }, list("XaYb")],
    ["set puts new ids last", list("aXb"), { set: "dbc" }, list("Xbdc")],
    ["an empty set keeps the hidden", list("aXb"), { set: "" }, list("X")],
    ["set leaves a deleted id alone", list("a?"), { set: "a" }, list("a?")],
    ["add appends once", list("bX"), { add: "dbad" }, list("bXda")],
    ["remove passes over hidden and absent ids", list("aXb"), { remove: "Xbc?" }, list("aX")],
    ["order trades only the named places", list("aXbcY"), { order: "ca" }, list("cXbaY")],
    ["order passes over an id that has left", list("ab"), { order: "bca" }, list("ba")],
    [
      "steps apply in their fixed order",
      list("ab"),
      { order: "ca", add: "c", remove: "b" },
      list("ca"),
    ],
    ["a stored hidden id cannot be named", list("X"), { add: "X" }, "BAD_INPUT"],
    ["a deleted id cannot be named", list("?"), { order: "?" }, "BAD_INPUT"],
    ["none needs consent to drop the hidden", list("aZ"), { reset: "NONE" }, "DROPS_HIDDEN"],
    ["none with consent empties", list("aZ"), { reset: "NONE", dropHidden: true }, list("")],
    ["a deleted id needs no consent", list("a?"), { reset: "NONE" }, list("")],
    [
      "all may not give the owner more that is hidden",
      list("X"),
      { reset: "ALL", dropHidden: true },
      "FORBIDDEN",
    ],
    ["all over a hidden list needs consent", list("XY"), { reset: "ALL" }, "DROPS_HIDDEN"],
    ["all with consent", list("XY"), { reset: "ALL", dropHidden: true }, allBut("")],
    ["all again lifts visible exceptions only", allBut("aXb"), { reset: "ALL" }, allBut("X")],
    ["remove under all makes exceptions", allBut("a"), { remove: "baX" }, allBut("ab")],
    ["add under all lifts them", allBut("abX"), { add: "a" }, allBut("bX")],
    ["a list over all would shrink the owner's agent", allBut("X"), { set: "a" }, "DROPS_HIDDEN"],
    ["a list over all, when the owner loses nothing", allBut("XY"), { set: "cac" }, list("ca")],
    ["all has no order", allBut(""), { order: "a" }, "BAD_INPUT"],
  ])("%s", ([, stored, patch, expected]) => {
    expect(outcome(stored, patch)).toEqual(expected);
  });

  test("gets the same words for a hidden id as for one that does not exist", () => {
    const messages = ["X", "?"].map((id) => {
      try {
        return patchSelection(list("X"), { set: ["a", id] }, sight, "skills");
      } catch (error) {
        return [error.message, error.details];
      }
    });
    expect(messages[0]).toEqual(messages[1]);
    expect(messages[0][0]).toContain("Item 2 of skills.set");
  });
});

test("what is shown counts the hidden and names none", () => {
  expect(showSelection(list("Xa?Zb"), sight)).toEqual({
    all: false,
    items: ["a", "b"],
    except: [],
    hiddenCount: 2,
  });
  expect(showSelection(allBut("Xa"), sight)).toEqual({
    all: true,
    items: [],
    except: ["a"],
    hiddenCount: 1,
  });
});

test("without consent, no patch changes which hidden things the owner gets, or their order", async () => {
  const ids = fc.shuffledSubarray("abcdXYZ?".split(""));
  const named = fc.array(fc.constantFrom(..."aabbccddX?".split("")), { maxLength: 4 });
  const stored = fc.oneof(fc.record({ list: ids }), fc.record({ allExcept: ids }));
  const steps = {
    reset: fc.constantFrom("ALL", "NONE"),
    set: named,
    remove: ids,
    add: named,
    order: named,
  };
  const hiddenIn = (selection) =>
    "list" in selection
      ? selection.list.filter((id) => sight.hidden.has(id))
      : sight.hiddenInOwnersAll.filter(selects(selection));
  let accepted = 0;

  await fc.assert(
    fc.property(stored, fc.record(steps, { requiredKeys: [] }), (before, patch) => {
      let after;
      try {
        after = patchSelection(before, patch, sight, "skills");
      } catch (error) {
        expect(error.message).not.toMatch(/\b[XYZ]\b/);
        return;
      }
      accepted++;
      expect(hiddenIn(after)).toEqual(hiddenIn(before));
      expect(new Set(idsIn(after)).size).toBe(idsIn(after).length);
    }),
    { seed: 1, numRuns: 5_000 },
  );
  expect(accepted).toBeGreaterThan(500);
});
