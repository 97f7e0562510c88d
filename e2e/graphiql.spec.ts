import { admin, expect, test } from "./fixtures.ts";

test("GraphiQL runs a query as the signed-in person, with nothing from other hosts", async ({
  page,
  server,
}) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`/graphiql?query=${encodeURIComponent("{ viewer { email } }")}`);
  await page.getByRole("button", { name: /Execute query/ }).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText(admin.email);
  expect([...origins]).toEqual([server.url]);
});
