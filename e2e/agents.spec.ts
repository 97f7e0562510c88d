import type { Page } from "@playwright/test";
import { type Api, expect, expectSoundLayout, test } from "./fixtures.ts";
import {
  button,
  choose,
  createAgent,
  createSkill,
  expectSaved,
  field,
  save,
  skillNamesOf,
} from "./things.ts";

const updateAgent =
  "mutation ($input: UpdateAgentInput!) { updateAgent(input: $input) { agent { id } } }";

async function pick(page: Page, picker: string, name: string) {
  await page.getByRole("combobox", { name: picker }).fill(name);
  await page.getByRole("option", { name }).click();
}

function willRun(page: Page, part: string) {
  return page.getByRole("region", { name: "What will run" }).getByRole("group", { name: part });
}

function withSkills(ids: string[]) {
  return { context: { skills: { set: ids } } };
}

/** An agent with the skills tone, payroll and style, whose editor may not see payroll. */
async function delegateAgent(api: Api, userId: string) {
  const tone = await createSkill(api, "tone", { visibility: "PUBLIC" });
  const payroll = await createSkill(api, "payroll");
  const style = await createSkill(api, "style", { visibility: "PUBLIC" });
  const id = await createAgent(api, "Support", {
    visibility: "SHARED",
    ...withSkills([tone, payroll, style]),
  });
  await api("mutation ($input: GrantAccessInput!) { grantAccess(input: $input) }", {
    input: { resourceId: id, userId, level: "EDIT" },
  });
  return id;
}

test("an agent is created with chosen skills, one of them preloaded", async ({ page, api }) => {
  for (const name of ["refunds", "tone", "unused"]) await createSkill(api, name);
  await page.goto("/agents");
  await page.getByRole("link", { name: "New agent" }).click();
  await field(page, "Name").fill("Support");
  await field(page, "Instructions").fill("Be brief.");
  await choose(page, "Skills", "Selected");
  await pick(page, "Add a skill", "refunds");
  await page.keyboard.type("ton");
  await expect(page.getByRole("option", { name: "tone" })).toHaveAttribute(
    "data-combobox-selected",
  );
  await page.keyboard.press("Enter");

  await choose(page, "Preloaded skills", "Selected");
  await page.getByRole("combobox", { name: "Preload a skill" }).click();
  await expect(page.getByRole("option")).toHaveText([/refunds/, /tone/]);
  await page.getByRole("option", { name: "tone" }).click();
  await button(page, "Create agent").click();

  await expect(willRun(page, "Skills")).toHaveText(/refunds\s*tone$/);
  await button(page, "Full prompt").click();
  await expect(page.getByRole("region", { name: "What will run" })).toContainText(
    /Be brief\..*Follow tone\./s,
  );
  await expectSoundLayout(page);
  await page.getByRole("link", { name: "Chat with Support" }).click();
  await expect(page).toHaveURL(/\/chat\?agent=/);
});

test("a selection is saved as add, remove and order, or as a reset with exceptions", async ({
  page,
  api,
}) => {
  const [first, second, third, fourth] = await Promise.all(
    ["first", "second", "third", "fourth"].map((name) => createSkill(api, name)),
  );
  const id = await createAgent(api, "Support", withSkills([first!, second!, third!]));
  await page.goto(`/agents/${id}`);
  await button(page, "Remove first").click();
  await pick(page, "Add a skill", "fourth");
  await button(page, "Move third up").click();
  expect(await save(page)).toEqual({
    id,
    baseRevision: 1,
    context: { skills: { remove: [first], add: [fourth], order: [third, second, fourth] } },
  });
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(["third", "second", "fourth"]);

  await choose(page, "Skills", "All");
  await pick(page, "Leave out a skill", "second");
  expect(await save(page)).toEqual({
    id,
    baseRevision: 2,
    context: { skills: { reset: "ALL", remove: [second] } },
  });
  await expectSaved(page);
  await expect(willRun(page, "Skills")).toContainText("first");
  await expect(willRun(page, "Skills")).not.toContainText("second");
});

test("the panel gives a reason for what is left out, before anything is saved", async ({
  page,
  api,
}) => {
  const tone = await createSkill(api, "tone");
  const old = await createSkill(api, "old");
  const id = await createAgent(api, "Support", withSkills([tone, old]));
  await api("mutation ($id: ID!) { setEnabled(resourceId: $id, enabled: false) { id } }", {
    id: old,
  });
  await page.goto(`/agents/${id}`);
  await expect(willRun(page, "Left out")).toContainText(/Disabled\s*old/);

  await choose(page, "Mode", "Chat only");
  await expect(willRun(page, "Left out")).toContainText(/chat-only mode.*tone/);
  await button(page, "Discard").click();
  await expect(willRun(page, "Skills")).toContainText("tone");
  expect(await api("query ($id: ID!) { agent(id: $id) { context { mode } } }", { id })).toEqual({
    agent: { context: { mode: "AGENT" } },
  });
});

test("an editor who removes every skill in sight keeps the hidden one", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("member", "member");
  const id = await delegateAgent(api, userId);
  await page.goto(`/agents/${id}`);
  await expect(page.getByText("1 more that you can't see will be kept")).toBeVisible();
  await expect(page.getByText("payroll")).toHaveCount(0);
  await expect(page.getByLabel("Round limit")).toHaveCount(0);
  await expectSoundLayout(page);

  await button(page, "Remove tone").click();
  await button(page, "Remove style").click();
  await save(page);
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(["payroll"]);
});

test("choosing None asks before it drops a hidden skill", async ({ api, addPerson }) => {
  const { page, id: userId } = await addPerson("member", "member");
  const id = await delegateAgent(api, userId);
  await page.goto(`/agents/${id}`);
  await choose(page, "Skills", "None");
  await save(page);
  await expect(page.getByRole("dialog")).toContainText("removes 1 that you can't see");
  await button(page, "Cancel").click();
  expect(await skillNamesOf(api, id)).toEqual(["tone", "payroll", "style"]);

  await save(page);
  await button(page, "Remove and save").click();
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual([]);
});

test("settling a conflict keeps the skills that both editors added", async ({ page, api }) => {
  const [kept, theirs] = await Promise.all(
    ["kept", "theirs", "mine"].map((name) => createSkill(api, name)),
  );
  const id = await createAgent(api, "Support", withSkills([kept!]));
  await page.goto(`/agents/${id}`);
  await field(page, "Instructions").fill("My words");
  await pick(page, "Add a skill", "mine");
  await api(updateAgent, {
    input: { id, context: { systemPrompt: "Their words", skills: { add: [theirs] } } },
  });
  await save(page);

  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("radiogroup")).toHaveText([/My words.*Their words/]);
  await button(dialog, "Save").click();
  await expectSaved(page);
  await expect(field(page, "Instructions")).toHaveValue("My words");
  expect(await skillNamesOf(api, id)).toEqual(["kept", "theirs", "mine"]);
});

test("the round limit is set, refused when out of range, and put back to the default", async ({
  page,
  api,
}) => {
  const id = await createAgent(api, "Support");
  await page.goto(`/agents/${id}`);
  const limit = page.getByLabel("Round limit");
  await limit.fill("0");
  await save(page);
  await expect(limit).toHaveAttribute("aria-invalid", "true");
  await limit.fill("4");
  expect((await save(page)).context).toEqual({ maxRounds: 4 });
  await expectSaved(page);
  await limit.clear();
  expect((await save(page)).context).toEqual({ maxRounds: null });
  await expectSaved(page);
});

test("someone who may only use an agent sees what their run gets, not its instructions", async ({
  api,
  addPerson,
}) => {
  const tone = await createSkill(api, "tone", { visibility: "PUBLIC" });
  const id = await createAgent(api, "Support", {
    description: "Answers customers",
    visibility: "PUBLIC",
    context: { systemPrompt: "Confidential", skills: { set: [tone] } },
  });
  const { page } = await addPerson("member", "member");
  await page.goto(`/agents/${id}`);
  await expect(page.getByText("Answers customers")).toBeVisible();
  await expect(willRun(page, "Skills")).toContainText("tone");
  await expect(page.getByRole("link", { name: "Chat with Support" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Instructions|Confidential|Save/);
  await expectSoundLayout(page);
});

test("an agent is switched off and trashed in the list, and the built-in one has no trash", async ({
  page,
  api,
}) => {
  await createAgent(api, "Support");
  await createAgent(api, "W".repeat(64), { description: "Long ".repeat(100) });
  await page.goto("/agents");
  await expect(page.getByRole("link", { name: "Chat with Support" })).toBeVisible();
  await expect(button(page, "Actions for general-purpose")).toHaveCount(0);
  await expectSoundLayout(page);

  await page.getByRole("switch", { name: "Enable Support" }).click();
  await expect(page.getByRole("link", { name: "Chat with Support" })).toBeHidden();
  await button(page, "Actions for Support").click();
  await page.getByRole("menuitem", { name: "Move to trash" }).click();
  await expect(page.getByRole("link", { name: "Support" })).toBeHidden();
  await choose(page, "Show", "Trash");
  await page.getByRole("link", { name: "Support" }).click();
  await expect(field(page, "Name")).not.toBeEditable();
  await button(page, "Restore").click();
  await expect(field(page, "Name")).toBeEditable();
});
