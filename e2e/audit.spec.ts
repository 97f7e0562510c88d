import { readFile } from "node:fs/promises";
import { expect, expectSoundLayout, test } from "./fixtures.ts";
import { button, createAgent } from "./things.ts";

const createGroup = 'mutation { createGroup(input: { name: "客服" }) { id } }';

test("the log tells what happened, and its filters live in the address", async ({
  page,
  api,
  addPerson,
}) => {
  const member = await addPerson("member", "member");
  const id = await createAgent(member.api, "Support");
  await member.api(
    'mutation ($id: ID!) { updateAgent(input: { id: $id, context: { systemPrompt: "Be brief." } }) { agent { id } } }',
    { id },
  );
  await expect(member.api(createGroup)).rejects.toThrow("FORBIDDEN");
  await api(createGroup);

  await page.goto("/audit");
  const rows = page.locator("tbody tr");
  await expect(rows.nth(0)).toContainText("Created a group客服");
  await expect(rows.nth(1)).toContainText("memberTried to create a groupRefusedNot allowed");
  await expect(rows.nth(2)).toContainText("Changed an agentSupportField: Instructions");
  await expectSoundLayout(page);

  await page.getByRole("combobox", { name: "Person" }).fill("memb");
  await page.getByRole("option", { name: "member" }).click();
  await page.getByLabel("Kind").selectOption("Groups");
  await page.getByLabel("Outcome").selectOption("Refused");
  await page.getByLabel("Door").selectOption("Web");
  await page.reload();
  await expect(rows).toHaveText([/Tried to create a group/]);
  await expect(button(page, "Stop filtering by member")).toBeVisible();

  const loggedAt = await rows.locator("time").first().getAttribute("datetime");
  const day = await page.evaluate((time) => new Date(time!).toLocaleDateString("sv"), loggedAt);
  await page.getByLabel("To", { exact: true }).pressSequentially("01312020");
  await expect(page).toHaveURL(/to=2020-01-31/);
  await expect(page.getByText("No entries match")).toBeVisible();
  await page.getByLabel("From").fill(day);
  await page.getByLabel("To", { exact: true }).fill(day);
  await expect(rows).toHaveCount(1);

  await button(page, "Clear filters").click();
  await expect(page.getByLabel("From")).toHaveValue("");
  await page.getByRole("searchbox").fill("Support");
  await expect(rows).toHaveCount(2);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect(page.getByLabel("From")).toHaveValue(day);
});

test("an export of several parts is one file, with its byte-order mark", async ({ page, api }) => {
  await api(createGroup);
  for (let round = 0; round < 201; round++) {
    const creations = Array.from(
      { length: 10 },
      (_, index) => `g${index}: createGroup(input: { name: "${round}-${index}" }) { id }`,
    );
    await api(`mutation { ${creations.join(" ")} }`);
  }

  await page.goto("/audit?kind=group");
  const secondPart = Promise.withResolvers<void>();
  await page.route("/graphql", async (route) => {
    if (route.request().postDataJSON().variables?.after) await secondPart.promise;
    await route.continue();
  });
  const download = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  await expect(page.getByText("Exporting 2000 of 2011")).toBeVisible();
  secondPart.resolve();

  const [header, ...records] = (await readFile(await (await download).path(), "utf8")).split(
    "\r\n",
  );
  expect(header).toMatch(/^\uFEFF"time"/);
  expect(records.pop()).toBe("");
  expect(records).toHaveLength(2011);
  expect(records.at(-1)).toContain('"group.create","DONE","客服"');
  await expect(page.getByText("Exported 2011 entries.")).toBeVisible();
});
