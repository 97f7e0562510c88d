import { expect, expectSoundLayout, test } from "./fixtures.ts";
import { button, createSkill, field } from "./things.ts";

test("a group's people get its shares until they are removed or it is deleted", async ({
  page,
  api,
  addPerson,
}) => {
  const member = await addPerson("member", "member");
  const skillCount = async () => (await member.api("{ skills { totalCount } }")).skills.totalCount;
  await page.goto("/groups");
  await button(page, "New group").click();
  await field(page, "Name").fill("Suport");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nobody is in this group")).toBeVisible();
  await button(page, "Edit").click();
  await field(page, "Name").fill("Support");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Support · Cadre");

  const picker = page.getByRole("combobox", { name: "Add a person" });
  await picker.fill("memb");
  await expect(page.getByRole("option", { name: "member" })).toHaveAttribute(
    "data-combobox-selected",
  );
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "1 person" })).toBeVisible();
  await picker.click();
  await expect(page.getByRole("option", { name: "member" })).toContainText("In the group");
  await page.keyboard.press("Escape");
  await expectSoundLayout(page);

  const groupId = page.url().split("/").at(-1);
  async function shareSkill(name: string) {
    await api("mutation ($input: GrantAccessInput!) { grantAccess(input: $input) }", {
      input: { resourceId: await createSkill(api, name), groupId, level: "USE" },
    });
  }
  await shareSkill("tone");
  expect(await skillCount()).toBe(1);
  await button(page, "Remove member").click();
  await expect(page.getByText("Nobody is in this group")).toBeVisible();
  expect(await skillCount()).toBe(0);
  await button(page, "Undo").click();
  await expect(button(page, "Remove member")).toBeVisible();
  await page.reload();
  await expect(page.getByText("the group’s 1 share")).toBeVisible();

  await member.page.goto("/groups");
  await expect(member.page.getByRole("listitem")).toHaveText("Support1 person");
  await member.page.getByRole("link", { name: "Support" }).click();
  await expect(member.page.getByRole("listitem")).toContainText("member@example.com");
  await expect(member.page.getByRole("main").getByRole("button")).toHaveCount(0);

  await shareSkill("refunds");
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("2 shares will go with it");
  await button(page, "Delete group").click();
  await expect(page.getByText("No groups yet")).toBeVisible();
  expect(await skillCount()).toBe(0);
  await member.page.reload();
  await expect(member.page).toHaveTitle("There is no such group · Cadre");
});
