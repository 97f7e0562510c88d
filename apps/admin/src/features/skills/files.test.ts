import * as fc from "fast-check";
import { expect, test } from "vitest";
import { blobOf, readUpload } from "./file-content.ts";
import { pathProblem, treeRows } from "./file-paths.ts";
import { combineFiles } from "./files.ts";

const stored = (path: string, hash = "1") => ({ path, hash, size: 1 });

test("changes to different files are joined, and two changes to one file are not", () => {
  const base = [stored("a"), stored("b"), stored("c")];
  const edited = { ...stored("a"), text: "mine" };
  const mine = [edited, stored("b")];
  expect(
    combineFiles(base, mine, [stored("a"), stored("b", "2"), stored("c"), stored("d")]),
  ).toEqual([edited, stored("b", "2"), stored("d")]);
  expect(combineFiles(base, mine, [stored("a", "2"), stored("b"), stored("c")])).toBeUndefined();
  expect(combineFiles(base, mine, [stored("a"), stored("b"), stored("c", "2")])).toBeUndefined();
});

test("a tree puts folders first, counts as people do, and hides what is in a closed folder", () => {
  const rows = treeRows(["a.md", "z/10.md", "z/2.md", "z/deep/x.md"], (folder) => folder === "z/");
  expect(rows.map(({ depth, name }) => `${depth} ${name}`)).toEqual([
    "0 z",
    "1 deep",
    "1 2.md",
    "1 10.md",
    "0 a.md",
  ]);
});

test.each([
  ["docs/b.md", undefined],
  ["../a", "malformed"],
  ["/a", "malformed"],
  ["docs/", "malformed"],
  ["docs/Skill.md", "reserved"],
  ["DOCS/a.md", "taken"],
  ["docs", "taken"],
  ["docs/a.md/b", "taken"],
])("beside docs/a.md, the problem with %s is %s", (path, problem) => {
  expect(pathProblem(path, [{ path: "docs/a.md" }])).toBe(problem);
});

test("an upload keeps its bytes, whether or not they are text", async () => {
  const texts = fc
    .string({ unit: "binary" })
    .map((text) => new TextEncoder().encode(`\uFEFF${text}\r\n`));
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), texts), async (bytes) => {
    const file = await readUpload("a", new File([Uint8Array.from(bytes)], "a"));
    expect(await blobOf(file).bytes()).toEqual(bytes);
    expect(file.size).toBe(bytes.length);
  });
  await fc.assert(property, { seed: 1 });
});
