import * as fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import ReactMarkdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { splitBlocks } from "./blocks.ts";

const documents = fc
  .array(
    fc.constantFrom(
      "A **paragraph**\nof two lines.",
      "## Heading",
      "- one\n- two",
      "1. first\n\n   more of the first",
      "2. second",
      "- ```\n  code in a list\n\n  ```",
      "> quoted",
      "```js\none\n\ntwo\n```",
      "````md\n```\n\ninner\n```\n````",
      "~~~\n\ntilde\n~~~",
      "```not a fence```",
      "    indented",
      "| a | b |\n| - | - |\n| 1 | 2 |",
      "---",
      "A [link][docs].\n\n[docs]: https://example.com",
    ),
  )
  .map((blocks) => blocks.join("\n\n"));

function html(markdown: string) {
  const element = createElement(ReactMarkdown, { remarkPlugins: [remarkGfm] }, markdown);
  return renderToStaticMarkup(element).trim();
}

test("blocks render one by one as the whole text does", async () => {
  await fc.assert(
    fc.property(documents, (markdown) => {
      expect(splitBlocks(markdown).map(html).join("\n")).toBe(html(markdown));
    }),
    { seed: 1 },
  );
});

test("no character is lost, wherever the stream has got to", async () => {
  await fc.assert(
    fc.property(documents, fc.nat(300), (markdown, length) => {
      const soFar = markdown.slice(0, length);
      expect(splitBlocks(soFar).join("")).toBe(soFar);
    }),
    { seed: 1 },
  );
});

test("paragraphs are separate blocks and unfinished code is one", () => {
  expect(splitBlocks("One\n\nTwo\n\n```\na\n\nb")).toEqual(["One\n\n", "Two\n\n", "```\na\n\nb"]);
});
