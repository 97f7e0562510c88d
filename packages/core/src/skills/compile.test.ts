import { describe, expect, test } from "vitest";
import { compileSkill } from "./compile.ts";

function skillTaking(a, defaultConfig = {}, more = {}) {
  const configSchema = { properties: { a }, ...more };
  return compileSkill({ promptTemplate: "{{ a }}", configSchema, defaultConfig });
}

describe("a pattern", () => {
  test.for([
    ["^\\d{4}-\\d{2}$", "2020-01", "2020-01\n"],
    ["^[\\u4e00-\\u9fa5]+$", "中文", "text"],
    ["^\\p{Script=Han}+$", "中文", "text"],
    ["^\\S+$", "😀", "a\u3000b"],
    ["b", "abc", "ac"],
    ["^(a+)+$", "aaa", `${"a".repeat(60)}!`],
    // V8 would never finish compiling this one.
    [`${"(?:a?|b?|c?)".repeat(40)}!`, "a!", "a"],
  ])("takes what fits it and nothing else: %#", ([pattern, fitting, other]) => {
    const { render } = skillTaking({ pattern });

    expect(render({ a: fitting })).toBe(fitting);
    expect(() => render({ a: other })).toThrow("The parameter a must match pattern");
  });

  test("is told from the others in its schema", () => {
    const { render } = skillTaking({ allOf: [{ pattern: "x" }, { pattern: "y" }] });

    expect(() => render({ a: "x" })).toThrow('"y"');
  });

  test.for([
    ["^(?!a)", "no lookaround"],
    ["a".repeat(501), "at most 500 characters"],
    ["a{1000}".repeat(6), /repeat too much|takes too long/],
  ])("that cannot be run is refused with the reason: %#", ([pattern, reason]) => {
    expect(() => skillTaking({ pattern })).toThrow(reason);
  });
});

test("a default that the schema refuses is the author's error", () => {
  expect(() => skillTaking({ items: { type: "string" } }, { a: [1] })).toThrow("default of a.0");
  expect(() => skillTaking({}, { b: 1 }, { additionalProperties: false })).toThrow("default of b");
});

test("null is a value only for a parameter whose type allows it", () => {
  expect(skillTaking({ type: ["string", "null"] }, { a: "x" }).render({ a: null })).toBe("None");
  expect(skillTaking({ type: "string" }, { a: "x" }).render({ a: null })).toBe("x");
});

describe("the model is told", () => {
  const $defs = {
    tone: { type: "string", enum: ["warm", "dry"] },
    tree: { properties: { leaf: { $ref: "#/$defs/tree" } }, required: ["leaf"] },
  };
  const told = (property) => skillTaking(property, {}, { $defs }).parameters[0]!;

  test("what a reference stands for", () => {
    expect(told({ $ref: "#/$defs/tone", description: "The tone." })).toMatchObject({
      type: "string",
      description: 'The tone. One of ["warm","dry"].',
    });
  });

  test("what a list holds", () => {
    expect(told({ type: "array", items: { $ref: "#/$defs/tone" } }).description).toBe(
      'Schema: {"items":{"type":"string","enum":["warm","dry"]}}',
    );
  });

  test("a shape that holds itself", () => {
    expect(told({ $ref: "#/$defs/tree" }).description).toContain('{"leaf":{"$ref"');
  });
});
