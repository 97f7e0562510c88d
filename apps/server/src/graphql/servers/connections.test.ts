// How long connections last, and how many one person may hold.
import { sessions } from "@cadre/core/servers";
import { expect, onTestFinished } from "vitest";
import { test } from "../../testing/fixtures.ts";
import { adds, caller, mcpServer } from "../../testing/servers.ts";

test.for([
  ["setEnabled", "enabled: false"],
  ["moveToTrash", ""],
])("a server is left after %s", async ([deed, more], { admin }) => {
  const [mcp, other] = await Promise.all([mcpServer({ era: "sse" }), mcpServer({ era: "sse" })]);
  const server = await adds(admin, { url: mcp.url });
  await adds(admin, { url: other.url });
  expect(mcp.open.size).toBe(1);

  await admin.does(deed, server, more);

  await expect.poll(() => mcp.open.size, { timeout: 10_000 }).toBe(0);
  expect(other.open.size).toBe(1);
});

test("whoever has too many connections loses their own oldest, and nobody else's", async ({
  cadre,
  admin,
}) => {
  const pool = sessions(cadre.platform);
  const { maxPerPerson } = pool;
  onTestFinished(() => void (pool.maxPerPerson = maxPerPerson));
  pool.maxPerPerson = 1;
  const owner = await admin.addsMemberWith("mcpServer:private");
  const [kept, oldest, newest] = await Promise.all([1, 2, 3].map(() => mcpServer({ era: "sse" })));

  await adds(admin, { url: kept.url });
  await adds(owner, { url: oldest.url });
  await adds(owner, { url: newest.url });

  await expect.poll(() => [kept, oldest, newest].map(({ open }) => open.size)).toEqual([1, 0, 1]);
});

test("the limit on an answer's size is for each answer of an old-style stream", async ({
  cadre,
  admin,
}) => {
  const tools = [{ name: "large", run: () => "x".repeat(9_000_000) }];
  const mcp = await mcpServer({ era: "sse", tools });
  const call = caller(cadre, admin, await adds(admin, { url: mcp.url }));

  expect([(await call("large")).ok, (await call("large")).ok]).toEqual([true, true]);
});
