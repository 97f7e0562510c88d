import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { whenStale } from "./stale.js";

let root;

function write(path, content) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), content);
}

function builds(work = vi.fn()) {
  whenStale({ root, inputs: ["src", "optional.json"], output: "dist" }, work);
  return work.mock.calls.length > 0;
}

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "cadre-stale-"));
  write("src/deep/a.ts", "one");
  expect(builds()).toBe(true);
  return () => fs.rmSync(root, { recursive: true });
});

test.each([
  ["an edit", () => write("src/deep/a.ts", "two")],
  ["a new file", () => write("optional.json", "")],
  ["a rename", () => fs.renameSync(join(root, "src/deep"), join(root, "src/deeper"))],
  ["a deleted file", () => fs.rmSync(join(root, "src/deep/a.ts"))],
  ["deleting the output", () => fs.rmSync(join(root, "dist"), { recursive: true })],
])("%s brings one new build", (_, change) => {
  change();
  expect([builds(), builds()]).toEqual([true, false]);
});

test.each([
  ["saving the same content", () => write("src/deep/a.ts", "one")],
  ["a test", () => write("src/a.test.ts", "")],
  ["an installed package", () => write("src/node_modules/b.js", "")],
])("%s brings none", (_, change) => {
  change();
  expect(builds()).toBe(false);
});

test("after a failed build, even going back to the old sources builds again", () => {
  write("src/deep/a.ts", "broken");
  expect(() => builds(vi.fn(() => JSON.parse("broken")))).toThrow(SyntaxError);
  write("src/deep/a.ts", "one");
  expect(builds()).toBe(true);
});
