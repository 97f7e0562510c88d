import { expect, test } from "vitest";
import { createDatabase, query } from "./database.ts";

test("each test database is separate, and is gone once dropped", async () => {
  const [first, second] = await Promise.all([createDatabase(), createDatabase()]);
  await query(first.url, "create table notes ()");
  expect(await query(second.url, "select to_regclass('notes') as found")).toEqual([
    { found: null },
  ]);

  await Promise.all([first.drop(), second.drop()]);
  await expect(query(first.url, "select 1")).rejects.toThrow("does not exist");
});
