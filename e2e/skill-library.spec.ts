import { expect, expectSoundLayout, test } from "./fixtures.ts";
import { button, choose, createSkill } from "./things.ts";

const readSkill = "query ($id: ID!) { skill(id: $id) { enabled } }";

test("the grid is searched and paged, and a skill is switched off in it", async ({ page, api }) => {
  const id = await createSkill(api, "refunds");
  for (let count = 1; count < 50; count++) await createSkill(api, `filler-${count}`);
  await page.goto("/skills");
  const cards = page.getByRole("main").getByRole("listitem");
  await expect(cards).toHaveCount(48);
  await button(page, "Next").click();
  await expect(cards).toHaveCount(2);
  await expectSoundLayout(page);

  await page.keyboard.press("/");
  await page.keyboard.type("refund");
  await expect(cards).toHaveCount(1);
  await page.getByRole("switch", { name: "Enable refunds" }).click();
  await expect.poll(async () => (await api(readSkill, { id })).skill.enabled).toBe(false);

  await page.getByRole("searchbox").fill("nothing like it");
  await button(page, "Clear search").click();
  await expect(page.getByText("of 50")).toBeVisible();
});

test("a skill goes to the trash and back, and is deleted only after a question", async ({
  page,
  api,
}) => {
  const id = await createSkill(api, "tone");
  await page.goto("/skills");
  const card = page.getByRole("link", { name: "tone" });
  async function act(action: string) {
    await button(page, "Actions for tone").click();
    await page.getByRole("menuitem", { name: action }).click();
  }

  await act("Move to trash");
  await expect(card).toBeHidden();
  await button(page, "Undo").click();
  await act("Move to trash");
  await expect(card).toBeHidden();
  await choose(page, "Show", "Trash");
  await button(page, "Restore").click();
  await expect(page.getByText("The trash is empty")).toBeVisible();

  await api("mutation ($id: ID!) { moveToTrash(resourceId: $id) { id } }", { id });
  await page.reload();
  await act("Delete for good");
  await button(page.getByRole("dialog"), "Delete for good").click();
  await expect(page.getByText("The trash is empty")).toBeVisible();
  await page.goto(`/skills/${id}`);
  await expect(page.getByText("It was deleted, or it is not shared with you.")).toBeVisible();
});
