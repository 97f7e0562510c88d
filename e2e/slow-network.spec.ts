import { expect, test } from "./fixtures.ts";
import { holdAnswers, operation } from "./network.ts";
import { button, createSkill, expectCode, expectSaved, field, save } from "./things.ts";

test("a restore shows when its answer comes while the editor is already asking", async ({
  page,
  api,
}) => {
  const id = await createSkill(api, "refunds", { promptTemplate: "First." });
  await api("mutation ($input: UpdateSkillInput!) { updateSkill(input: $input) { id } }", {
    input: { id, promptTemplate: "Second." },
  });
  await page.goto(`/skills/${id}#history`);
  await expect(button(page, "Restore revision 1")).toBeVisible();

  const restore = await holdAnswers(page, operation("RestoreRevision"));
  const reading = await holdAnswers(page, operation("Skill"));
  await button(page, "Restore revision 1").click();
  // The live stream tells of the save, so the editor asks before the restore is answered.
  await reading.reached;
  restore.release();
  await expect(page.getByText("Revision 1 is restored.")).toBeVisible();
  reading.release();
  await expectCode(page, "Template", "First.");
});

test("a save keeps showing what was saved while the editor is still asking", async ({
  page,
  api,
}) => {
  await page.goto(`/skills/${await createSkill(api, "refunds")}`);
  await field(page, "Template").fill("Saved words.");
  const saving = await holdAnswers(page, operation("UpdateSkill"));
  const reading = await holdAnswers(page, operation("Skill"));
  await save(page);
  await reading.reached;
  saving.release();
  await expectSaved(page);
  await expectCode(page, "Template", "Saved words.");
});

test("a list that was read before a change, and arrives after it, is asked for again", async ({
  page,
}) => {
  const list = await holdAnswers(page, operation("ApiKeys"));
  await page.goto("/account");
  await list.reached;
  await button(page, "New key").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Nightly report");
  await page.keyboard.press("Enter");
  await expect(button(page, "Copy key")).toBeVisible();
  list.release();
  await expect(button(page, "Revoke Nightly report")).toBeVisible();
});

test("a view that was left takes no typing while the next one's script loads", async ({
  page,
  api,
}) => {
  await page.clock.install();
  await page.goto(`/skills/${await createSkill(api, "refunds")}`);
  const script = await holdAnswers(page, (request) => request.url().includes("/AgentView-"));
  await button(page, "Give to an agent").click();
  const link = page.getByRole("link", { name: "New agent with this skill" });
  await expect(link).toBeVisible();
  // With the clock stopped, no timer can be what takes the view away.
  await page.clock.pauseAt(Date.now() + 60_000);
  await link.click();
  await expect(field(page, "Name")).toBeHidden();
  await page.clock.resume();
  script.release();
  await expect(field(page, "Name")).toHaveValue("");
});
