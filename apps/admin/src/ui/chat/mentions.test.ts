import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mentionAt } from "./mentions.ts";

const at = (marked: string) => mentionAt(marked.replace("|", ""), marked.indexOf("|"));

test.each([
  ["/|", ""],
  ["/ref|", "ref"],
  ["Use /re|funds today", "refunds"],
  ["One\n/ref|", "ref"],
  ["你好，/退款|", "退款"],
])("%j mentions a skill", (marked, name) => {
  expect(at(marked)).toMatchObject({ kind: "SKILL", name });
});

test("an at sign mentions a tool", () => {
  expect(at("Use @sea|")).toMatchObject({ kind: "TOOL", name: "sea" });
});

test.each([
  "admin@example.com|",
  "@types/node|",
  "|",
  "|/ref",
  "/ref |",
  "and/or|",
  "和/或|",
  "/usr/bin|",
  "/us|r/bin",
  "https://|",
  "//|",
])("%j mentions nothing", (marked) => expect(at(marked)).toBeUndefined());

test("a mention is one whole word around the caret, whatever surrounds it", async () => {
  const name = fc.stringMatching(/^[a-z0-9_-]*$/);
  await fc.assert(
    fc.property(fc.string(), name, fc.string(), fc.nat(), (before, name, after, offset) => {
      const text = `${before} /${name} ${after}`;
      const mention = mentionAt(text, before.length + 2 + (offset % (name.length + 1)))!;
      expect(mention.name).toBe(name);
      expect(text.slice(0, mention.start) + text.slice(mention.end)).toBe(`${before}  ${after}`);
    }),
    { seed: 1 },
  );
});
