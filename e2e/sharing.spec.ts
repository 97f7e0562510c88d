import type { Page } from "@playwright/test";
import { type Api, expect, expectAccessible, expectSoundLayout, test } from "./fixtures.ts";
import { button, choose, createAgent, createSkill, field, save, skillNamesOf } from "./things.ts";

function grant(api: Api, resourceId: string, userId: string, level: string) {
  return api("mutation ($input: GrantAccessInput!) { grantAccess(input: $input) }", {
    input: { resourceId, userId, level },
  });
}

async function accessTo(api: Api, id: string) {
  const { shareable, sharing } = await api(
    `query ($id: ID!) {
      shareable(id: $id) { visibility }
      sharing(resourceId: $id) { grants { recipient { name } level fields } }
    }`,
    { id },
  );
  const grants = sharing.grants.map(({ recipient, level, fields }: any) =>
    [recipient.name, level, ...(fields ?? [])].join(" "),
  );
  return [shareable.visibility, ...grants];
}

async function add(page: Page, name: string) {
  await page.getByRole("combobox", { name: "Add people or groups" }).fill(name);
  await expect(page.getByRole("option", { name })).toHaveAttribute("data-combobox-selected");
  await page.keyboard.press("Enter");
  await expect(button(page, `Can use: ${name}`)).toBeVisible();
}

async function pick(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menu").getByText(item).click();
}

test("a skill is shared with a group and, for some fields, a person, and made private again", async ({
  api,
  addPerson,
}) => {
  const { page, api: asOwner } = await addPerson("owner", "member");
  const member = await addPerson("member", "member");
  await api('mutation { createGroup(input: { name: "Sales" }) { id } }');
  const id = await createSkill(asOwner, "tone");
  await page.goto(`/skills/${id}`);
  await button(page, "Share").click();
  await expect(page.getByRole("radiogroup", { name: "Visibility" })).toHaveText("PrivateShared");

  await add(page, "Sales");
  await add(page, "member");
  await expect(page.getByRole("radio", { name: "Shared" })).toBeChecked();
  await button(page, "Can use: member").click();
  await expect(page.getByRole("menu").and(page.locator(":focus-within"))).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("menu")).toBeHidden();
  await pick(page, "Can use: member", "Can edit some fields");
  await page.getByRole("checkbox", { name: "Description" }).check();
  await expect(button(page, "Done")).toBeDisabled();
  await expectSoundLayout(page);
  expect(await accessTo(api, id)).toEqual(["SHARED", "Sales USE", "member USE"]);
  await button(page, "Apply").click();
  await expect(page.getByText("Only Description")).toBeVisible();

  await member.page.goto(`/skills/${id}`);
  await expect(field(member.page, "Template")).not.toBeEditable();
  await expect(field(member.page, "Template")).toHaveAccessibleDescription(/does not include this/);
  await expect(button(member.page, "Share")).toBeHidden();
  await field(member.page, "Description").fill("Our voice");
  expect(await save(member.page)).toEqual({ id, baseRevision: 1, description: "Our voice" });

  // No agent uses it, so nothing is asked.
  await pick(page, "Can use: Sales", "Remove access");
  await expect.poll(() => accessTo(api, id)).toEqual(["SHARED", "member EDIT description"]);
  await expect(button(page, "Can use: Sales")).toBeHidden();

  await choose(page, "Visibility", "Private");
  const question = page.getByRole("dialog", { name: "Make “tone” private?" });
  await expect(question).toContainText("removes all access given to member");
  await page.keyboard.press("Escape");
  await expect(question).toBeHidden();
  await choose(page, "Visibility", "Private");
  await button(question, "Make private").click();
  await expect(button(page, "Can edit: member")).toBeHidden();
  expect(await accessTo(api, id)).toEqual(["PRIVATE"]);
  await button(page, "Done").click();
  await expect(button(page, "Share")).toBeFocused();
});

test("sharing an agent shows what the runs would lack, and grants or publishes it", async ({
  page,
  api,
  addPerson,
}) => {
  await addPerson("member", "member");
  const [tone, refunds] = [await createSkill(api, "tone"), await createSkill(api, "refunds")];
  const billing = await createAgent(api, "Billing", { context: { skills: { set: [refunds] } } });
  const context = { skills: { set: [tone] }, subagents: { set: [billing] } };
  await page.goto(`/agents/${await createAgent(api, "Support", { context })}`);
  await button(page, "Share").click();
  await add(page, "member");

  const gaps = page
    .getByRole("region", { name: "What their runs would lack" })
    .getByRole("listitem");
  await expect(gaps).toHaveText([
    /Billing/,
    /tone/,
    /refunds.*member.*through the subagent Billing/,
  ]);
  await button(page, "Grant tone").click();
  await button(page, "Grant all 2").click();
  await expect(page.getByText("Their runs get everything")).toBeVisible();
  expect(await accessTo(api, refunds)).toEqual(["SHARED", "member USE"]);

  await choose(page, "Visibility", "Public");
  await expect(page.getByText("anyone can coax them out")).toBeVisible();
  await button(page, "Make public").click();
  await expect(gaps).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Make public: tone").click();
  await expect(page.getByText("will be able to read its template")).toBeVisible();
  expect(await accessTo(api, tone)).toEqual(["SHARED", "member USE"]);
  await button(page, "Make public").click();
  await expect(gaps).toHaveCount(2);
  expect(await accessTo(api, tone)).toEqual(["PUBLIC", "member USE"]);
});

test("a manager is told what is hidden from them, in gaps and in a copy, and can give up access", async ({
  api,
  addPerson,
}) => {
  const { page, id: managerId, api: asManager } = await addPerson("manager", "member");
  const skills = [
    await createSkill(api, "payroll"),
    await createSkill(api, "tone", { visibility: "PUBLIC" }),
  ];
  const id = await createAgent(api, "Support", { context: { skills: { set: skills } } });
  await grant(api, id, managerId, "MANAGE");

  await page.goto(`/agents/${id}`);
  await pick(page, "Actions for Support", "Duplicate");
  await expect(field(page, "Name")).toHaveValue("Support copy");
  await expect(page.getByText("It leaves out 1 that the original uses")).toBeVisible();
  expect(await skillNamesOf(asManager, page.url().split("/").at(-1)!)).toEqual(["tone"]);

  await page.goto(`/agents/${id}`);
  await button(page, "Share").click();
  await expect(page.getByText("1 that you can't see would be missing")).toBeVisible();
  await pick(page, "Can manage: manager", "Remove access");
  await button(page, "Give up access").click();
  await expect(page).toHaveURL("/agents");
  await expect(page.getByText("You no longer have access to “Support”.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Support copy", exact: true })).toBeVisible();
  await expect(page.getByRole("link", { name: "Support", exact: true })).toBeHidden();
});

test("the agents that a skill affects are shown before it is unshared, disabled or trashed", async ({
  api,
  addPerson,
}) => {
  const { page, api: asOwner } = await addPerson("owner", "member");
  const member = await addPerson("member", "member");
  const id = await createSkill(asOwner, "tone");
  await grant(asOwner, id, member.id, "USE");
  const listing = { context: { skills: { set: [id] } } };
  await createAgent(asOwner, "Support", listing);
  await createAgent(asOwner, "General");
  await createAgent(member.api, "Secret", listing);
  const affected = page.getByRole("list", { name: "Affected agents" }).getByRole("listitem");
  const expected = [/Support.*Selected by name/, /General.*From “All”/, "1 that you can't edit"];

  await page.goto(`/skills/${id}`);
  await button(page, "Share").click();
  await pick(page, "Can use: member", "Remove access");
  await expect(affected).toHaveText(expected);
  await button(page, "Cancel").click();
  await button(page, "Done").click();
  await pick(page, "Actions for tone", "Move to trash");
  await expect(affected).toHaveText(expected);
  await button(page, "Cancel").click();
  await expect(affected).toHaveCount(0);

  await page.getByRole("switch", { name: "Enabled" }).click();
  await expect(page.getByText("This affects 3 agents.")).toBeVisible();
  await expectAccessible(page);
  const read = async () =>
    (await api("query ($id: ID!) { skill(id: $id) { enabled trashed } }", { id })).skill;
  expect(await read()).toEqual({ enabled: true, trashed: false });
  await button(page, "Disable").click();
  await expect.poll(read).toEqual({ enabled: false, trashed: false });
  expect(await accessTo(api, id)).toEqual(["SHARED", "member USE"]);
});
