import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jinjaTokens } from "./jinja.ts";

function coloured(text: string) {
  return jinjaTokens(text).map(({ from, to, kind }) => `${kind} ${text.slice(from, to)}`);
}

test("only what is inside a tag is coloured as code", () => {
  expect(coloured('if 3 {% for x in xs|join("}}") %} or {{ 月数|6 }}{# a\n{{ b }} #}')).toEqual([
    'tag {% for x in xs|join("}}") %}',
    "keyword for",
    "keyword in",
    "filter join",
    'string "}}"',
    "tag {{ 月数|6 }}",
    "number 6",
    "comment {# a\n{{ b }} #}",
  ]);
});

test("a raw block is text, and an open tag stops at its paragraph", () => {
  expect(coloured("{% raw %}{{ a }}{% endraw %}{{ b\n\nor 1")).toEqual([
    "tag {% raw %}",
    "keyword raw",
    "tag {% endraw %}",
    "keyword endraw",
    "tag {{ b",
  ]);
});

test("any text gives tokens that are in order, not empty and inside it", async () => {
  const unit = fc.constantFrom(..."{{ }} {% %} {# #} raw endraw ' \" | \\ \n a 1".split(" "), " ");
  const property = fc.property(fc.string({ unit }), (text) => {
    const tokens = jinjaTokens(text);
    return tokens.every(
      ({ from, to }, index) =>
        from > (tokens[index - 1]?.from ?? -1) && from < to && to <= text.length,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
