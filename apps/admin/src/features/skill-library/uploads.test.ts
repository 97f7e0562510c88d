import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { planUploads } from "./uploads.ts";

/** Each upload as its name, or as the paths inside when the browser zipped it. */
function sent(...paths: string[]) {
  const picked = paths.map((path) => ({ path, file: new File([path], path) }));
  return Promise.all(
    planUploads(picked).map(async ({ pack }) => {
      const file = await pack();
      if (paths.includes(file.name)) return file.name;
      return Object.keys(unzipSync(new Uint8Array(await file.arrayBuffer())));
    }),
  );
}

test("loose files go one by one, and all folders in one zip", async () => {
  expect(await sent("a.zip", "one/SKILL.md", "b.md", "周报/SKILL.md", "周报/c.zip")).toEqual([
    "a.zip",
    "b.md",
    ["one/SKILL.md", "周报/SKILL.md", "周报/c.zip"],
  ]);
});

test("what lies beside a SKILL.md belongs to it, unless it is a zip or another SKILL.md", async () => {
  expect(await sent("skill.md", "LICENSE", "docs/a.md", "more.ZIP")).toEqual([
    "more.ZIP",
    ["skill.md", "LICENSE", "docs/a.md"],
  ]);
  expect(await sent("SKILL.md", "SKILL.md")).toEqual(["SKILL.md", "SKILL.md"]);
});

test("a repository's history is not sent", async () => {
  expect(await sent("repo/.git/HEAD", "repo/.gitignore", "repo/SKILL.md")).toEqual([
    ["repo/.gitignore", "repo/SKILL.md"],
  ]);
});
