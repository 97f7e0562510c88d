import { describe, expect, test } from "vitest";
import { mergeContext, newContext, SELECTION_FIELDS } from "./context.ts";

const sight = { visible: new Set(["a", "b", "c"]), hidden: new Set(["X"]), hiddenInOwnersAll: [] };
const sights = Object.fromEntries(SELECTION_FIELDS.map((field) => [field, sight]));
const context = (fields = {}) => ({
  ...newContext("general"),
  skills: { list: ["a", "b"] },
  ...fields,
});
const merge = (latest, patch, base = latest) => mergeContext(latest, base, patch, sights);

test("sending a field's present value is no change", () => {
  const patch = { systemPrompt: "", model: null, skills: { set: ["b", "a"] } };
  expect(merge(context(), patch)).toEqual({ context: context(), changed: [], conflicts: [] });
});

describe("with two editors", () => {
  const theirs = context({ systemPrompt: "Theirs", skills: { list: ["a", "b", "c"] } });

  test("steps apply to the latest list, and other fields are kept", () => {
    const merged = merge(theirs, { mode: "CHAT", skills: { remove: ["a"] } }, context());
    expect(merged.context).toEqual({ ...theirs, mode: "CHAT", skills: { list: ["b", "c"] } });
  });

  test("a field that both changed differently is a conflict", () => {
    expect(merge(theirs, { systemPrompt: "Mine" }, context()).conflicts).toEqual([
      { field: "systemPrompt", yours: "Mine", theirs: "Theirs" },
    ]);
  });

  test.for(["Theirs", ""])(
    "sending %j, the latest or the base value, keeps theirs",
    (systemPrompt) => {
      expect(merge(theirs, { systemPrompt }, context())).toEqual({
        context: theirs,
        changed: [],
        conflicts: [],
      });
    },
  );

  test("replacing a selection that has changed is a conflict", () => {
    expect(merge(theirs, { skills: { set: ["a"] } }, context()).conflicts).toEqual([
      { field: "skills", yours: { list: ["a"] }, theirs: theirs.skills },
    ]);
  });
});

describe("preloads", () => {
  test("cannot come from outside the skills", () => {
    expect(() => merge(context(), { preloadSkills: { add: ["c"] } })).toThrow(
      "one of the agent's skills",
    );
  });

  test("can come with their skill in one patch", () => {
    const merged = merge(context(), { skills: { add: ["c"] }, preloadSkills: { add: ["c"] } });
    expect(merged.context.preloadSkills).toEqual({ list: ["c"] });
  });

  test("leave with their skill", () => {
    const merged = merge(context({ preloadSkills: { list: ["b", "a"] } }), {
      skills: { remove: ["b"] },
    });
    expect(merged).toMatchObject({
      context: { preloadSkills: { list: ["a"] } },
      changed: ["skills"],
    });
  });

  test("that are hidden do not leave without consent", () => {
    const stored = context({ skills: { allExcept: [] }, preloadSkills: { list: ["X"] } });
    expect(() => merge(stored, { skills: { set: ["a"] } })).toThrow("cannot see");
    expect(
      merge(stored, { skills: { set: ["a"], dropHidden: true } }).context.preloadSkills,
    ).toEqual({ list: [] });
  });
});
