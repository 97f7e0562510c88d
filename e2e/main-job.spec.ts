import { admin, expect, expectSoundLayout, expectView, test } from "./fixtures.ts";

test.use({ firstRun: true });

test("a newcomer opens the printed link, writes a skill and watches an agent use it", async ({
  page,
  server,
}) => {
  const setupLink = /http:\/\/\S+\/setup#[\w-]+/;
  await expect.poll(() => server.output).toMatch(setupLink);
  await page.goto(setupLink.exec(server.output)![0]);
  await page.getByLabel("Name").fill("Admin");
  await page.getByLabel("Email").fill(admin.email);
  await page.getByRole("textbox", { name: "Password" }).fill(admin.password);
  await page.getByRole("button", { name: "Create admin account" }).click();

  await page
    .getByRole("navigation", { name: "Main" })
    .getByRole("link", { name: "Skills" })
    .click();
  await page.getByRole("link", { name: "New skill" }).first().click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("refund-policy");
  await page
    .getByRole("textbox", { name: "Description", exact: true })
    .fill("How to handle a refund");
  await page
    .getByRole("textbox", { name: "Template", exact: true })
    .fill("Refund within {{ 2 * 15 }} days.");
  await page.getByRole("button", { name: "Create skill" }).click();

  await page.getByRole("button", { name: "Give to an agent" }).click();
  await page.getByRole("link", { name: "New agent with this skill" }).click();
  await expectView(page, "New agent");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Support");
  await page.getByRole("button", { name: "Create agent" }).click();
  await page.getByRole("link", { name: "Chat with Support" }).click();

  // The editor has the same badge, and Enter sends only once the chat knows its agent.
  await expect(page.getByPlaceholder("Message Support")).toBeVisible();
  await expect(page.getByRole("main").getByText("Rehearsal, not an AI")).toBeVisible();
  await page.getByRole("textbox", { name: "Message" }).fill("Can I get a refund?");
  await page.keyboard.press("Enter");

  const turn = page.getByRole("article");
  await expect(turn.getByText("Used skill refund-policy")).toBeVisible();
  await expect(
    turn.getByRole("paragraph").filter({ hasText: "Refund within 30 days." }),
  ).toBeVisible();
  await expect(turn.getByText("Rehearsal, not an AI", { exact: true })).toBeVisible();
  await expect(turn.getByRole("button", { name: "Copy answer" })).toBeVisible();
  await expectSoundLayout(page);
});
