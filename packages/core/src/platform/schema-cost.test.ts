import { expect, test } from "vitest";
import { quickLength } from "./schema-cost.ts";

const lengthFor = (property) => quickLength({ properties: { a: property } });

test.for([
  { type: "array", items: { type: "object", required: ["name"] } },
  { anyOf: [{ type: "string" }, { type: "null" }] },
  { pattern: "^[a-z-]+$" },
  { pattern: "^\\d{4}-\\d{2}-\\d{2}$" },
])("ordinary values are checked against %j without a clock", (property) => {
  expect(lengthFor(property)).toBeGreaterThan(10_000);
});

test.for([
  { pattern: "^(a+)+$" },
  { pattern: "^a|a*a*a*b" },
  { pattern: `^${"a?".repeat(30)}b` },
  { propertyNames: { pattern: "(a*)*b" } },
  { patternProperties: { "a*a*a*a*b": {} } },
  { allOf: [{ $ref: "#" }, { $ref: "#" }] },
  { $dynamicRef: "#a" },
])("no values, not even {}, are checked against %j without a clock", (property) => {
  expect(lengthFor(property)).toBeLessThan("{}".length);
});

test.for([{ uniqueItems: true }, { pattern: "a*b" }, { pattern: "^a*a{1,500}b" }])(
  "only short values are checked against %j without a clock",
  (property) => {
    expect(lengthFor(property)).toBeGreaterThan(100);
    expect(lengthFor(property)).toBeLessThan(1_000);
  },
);
