import type { Page } from "@playwright/test";
import { type Api, expect, expectSoundLayout, test } from "./fixtures.ts";
import {
  button,
  createAgent,
  createSkill,
  expectCode,
  expectSaved,
  field,
  save,
  skillNamesOf,
} from "./things.ts";

function updateSkill(api: Api, input: object) {
  return api("mutation ($input: UpdateSkillInput!) { updateSkill(input: $input) { id } }", {
    input,
  });
}

function updateAgent(api: Api, id: string, context: object) {
  return api(
    "mutation ($input: UpdateAgentInput!) { updateAgent(input: $input) { agent { id } } }",
    {
      input: { id, context },
    },
  );
}

function revision(page: Page, number: number) {
  return page.getByRole("article", { name: `Revision ${number}`, exact: true });
}

test("a skill's history has its own address, shows changed words, and restores around a draft", async ({
  page,
  api,
}) => {
  const rules = Array.from({ length: 12 }, (_, index) => `Rule ${index}.\n`).join("");
  const [first, second] = [
    `${rules}Refund within 30 days.`,
    `${rules}Refund within <b>14</b> days.`,
  ];
  const id = await createSkill(api, "refunds", { promptTemplate: first });
  for (let count = 1; count < 20; count++)
    await updateSkill(api, { id, description: `Take ${count}` });
  await updateSkill(api, { id, promptTemplate: second });

  await page.goto(`/skills/${id}`);
  await field(page, "Name").fill("returns");
  await button(page, "History").click();
  await expect(page).toHaveURL(/#history$/);
  await page.reload();
  await expect(revision(page, 21).getByRole("deletion")).toHaveText("30");
  await expect(revision(page, 21).getByRole("insertion")).toHaveText("<b>14</b>");
  await expect(revision(page, 21)).not.toContainText("Rule 0.");
  await button(page, "Show 10 unchanged lines").click();
  await expect(revision(page, 21)).toContainText("Rule 0.");

  await button(page, "Show older revisions").click();
  await button(page, "Restore revision 1").click();
  await expectCode(page, "Template", first);
  await expect(field(page, "Name")).toHaveValue("returns");
  await button(page, "Undo").click();
  await expectCode(page, "Template", second);
  expect(await save(page)).toEqual({ id, baseRevision: 23, name: "returns" });
  await expectSaved(page);
});

test("a delegate restores an agent only within their fields, and drops the hidden only on purpose", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("member", "member");
  const payroll = await createSkill(api, "payroll");
  const visible = [];
  for (const name of ["tone", "refunds", "shipping", "returns"]) {
    visible.push(await createSkill(api, name, { visibility: "PUBLIC" }));
  }
  const [tone, refunds, shipping, returns] = visible;
  const id = await createAgent(api, "Support");
  await updateAgent(api, id, { systemPrompt: "Be brief." });
  await updateAgent(api, id, { skills: { set: [payroll, tone, refunds, shipping] } });
  await updateAgent(api, id, {
    skills: { remove: [refunds], add: [returns], order: [shipping, tone] },
  });
  await api("mutation ($input: GrantAccessInput!) { grantAccess(input: $input) }", {
    input: { resourceId: id, userId, level: "EDIT", fields: ["skills"] },
  });

  await page.goto(`/agents/${id}#history`);
  await expect(revision(page, 4).getByRole("group", { name: "Skills" })).toHaveText(
    /Added.?returns.?Removed.?refunds.?Moved.?(tone|shipping).?That you can't see.?1/,
  );
  await button(page, "Restore revision 3").click();
  await expect(page.getByText("Revision 3 is restored.")).toBeVisible();
  expect(await skillNamesOf(api, id)).toEqual(["payroll", "tone", "refunds", "shipping"]);

  await button(page, "History").click();
  await expect(revision(page, 5)).toContainText(/member.*Current/);
  await button(page, "Restore revision 1").click();
  await button(page, "Remove and restore").click();
  await expect(revision(page, 1)).toContainText("you may not make this change to “Instructions”");
  await expect(page.getByRole("dialog")).not.toContainText("payroll");
  await expectSoundLayout(page);

  await button(page, "Restore revision 2").click();
  const question = page.getByRole("dialog", { name: "Remove what you can't see?" });
  await expect(question).toContainText("removes 1 that you can't see from “Skills”");
  expect(await skillNamesOf(api, id)).toContain("payroll");
  await button(question, "Remove and restore").click();
  await expect(page.getByText("Revision 2 is restored.")).toBeVisible();
  expect(await skillNamesOf(api, id)).toEqual([]);
});
