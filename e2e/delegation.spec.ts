import type { Page } from "@playwright/test";
import { createTracker, pick, reorderByKeyboard, willRun } from "./agent-page.ts";
import { type Api, expect, expectAccessible, expectSoundLayout, test } from "./fixtures.ts";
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

const shown = ["tone", "style", "refunds", "shipping", "returns"];
const hidden = ["payroll", "legal", "pricing", "hiring", "security"];
const ownersSkills = shown.flatMap((name, index) => [name, hidden[index]!]);

function grant(api: Api, input: object) {
  return api("mutation ($input: GrantAccessInput!) { grantAccess(input: $input) }", { input });
}

/** An agent with ten skills, of which its editor may see every other one. The first is preloaded. */
async function delegateAgent(api: Api, userId: string, fields?: string[]) {
  const skills = await Promise.all(
    ownersSkills.map((name) =>
      createSkill(api, name, shown.includes(name) ? { visibility: "PUBLIC" } : {}),
    ),
  );
  const context = { skills: { set: skills }, preloadSkills: { set: [skills[0]] } };
  const id = await createAgent(api, "Support", { context });
  await grant(api, { resourceId: id, userId, level: "EDIT", fields });
  return id;
}

/** Headless pages are always visible, so this tells the page what a browser would. */
function setVisibility(page: Page, state: DocumentVisibilityState) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

function isWatch(request: { postData: () => string | null }) {
  return request.postData()?.includes("subscription Saves") ?? false;
}

test("a manager's rename carries only the name, and no save loses what they cannot see", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("manager", "manager");
  const id = await delegateAgent(api, userId);
  await page.goto(`/agents/${id}`);
  await expect(page.getByText("5 more that you can't see will be kept")).toBeVisible();
  await field(page, "Name").fill("Help desk");
  expect(await save(page)).toStrictEqual({ id, baseRevision: 1, name: "Help desk" });
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(ownersSkills);
  await expect(willRun(page, "Left out")).toContainText("5 that you can't see");
  await expect(page.getByRole("main")).not.toContainText(new RegExp(hidden.join("|")));
  await expect(page.getByRole("combobox", { name: "Preview for another person" })).toHaveCount(0);
  await expectSoundLayout(page);

  await reorderByKeyboard(page, "tone", "ArrowDown", "2 of 5");
  expect((await save(page)).baseRevision).toBe(2);
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(ownersSkills.with(0, "style").with(2, "tone"));

  await choose(page, "Skills", "None");
  await expect(page.getByText("5 more that you can't see will be removed")).toBeVisible();
  await button(page, "Keep them").click();
  await save(page);
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(hidden);
});

test("what a manager cannot see is cleared only when they ask and confirm", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("manager", "manager");
  const id = await delegateAgent(api, userId);
  await page.goto(`/agents/${id}`);
  await choose(page, "Skills", "None");
  await save(page);
  await expect(page.getByRole("dialog")).toContainText("removes 5 that you can't see");
  await button(page, "Cancel").click();
  expect(await skillNamesOf(api, id)).toEqual(ownersSkills);

  await button(page, "Discard").click();
  await button(page, "Remove them").click();
  await save(page);
  await button(page, "Remove and save").click();
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(shown);
});

test("another editor's save arrives live, and a conflict loses nothing typed", async ({
  page: owner,
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("manager", "manager");
  const id = await delegateAgent(api, userId);
  await Promise.all([owner.goto(`/agents/${id}`), page.goto(`/agents/${id}`)]);
  await field(owner, "Instructions").fill("The owner's words");
  await field(page, "Description").fill("Answers customers");
  await save(page);
  await expect(owner.getByText("manager just saved")).toBeVisible();
  await expect(field(owner, "Description")).toHaveValue("Answers customers");
  await expect(field(owner, "Instructions")).toHaveValue("The owner's words");

  await field(page, "Instructions").fill("The manager's words");
  await button(page, "Remove returns").click();
  const context = { systemPrompt: "The owner's words" };
  expect(await save(owner)).toEqual({ id, baseRevision: 2, context });
  await expect(page.getByText(/also changed: Instructions\. Last saved by/)).toBeVisible();
  await expect(field(page, "Instructions")).toHaveValue("The manager's words");
  await button(page, "Compare").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("radiogroup")).toHaveText([
    /The manager's words.*The owner's words/,
  ]);
  await expectAccessible(page);
  await button(dialog, "Save").click();
  await expectSaved(page);
  await expect(field(owner, "Instructions")).toHaveValue("The manager's words");
  expect(await skillNamesOf(api, id)).toEqual(ownersSkills.filter((name) => name !== "returns"));
});

test("an editor catches up after a hidden tab and a restart, and keeps their words when access ends", async ({
  api,
  addPerson,
  server,
}) => {
  const { page, id: userId } = await addPerson("manager", "manager");
  const id = await delegateAgent(api, userId);
  const watching = page.waitForRequest(isWatch);
  await page.goto(`/agents/${id}`);
  await field(page, "Instructions").fill("Unsaved words");
  await watching;

  const released = page.waitForEvent("requestfailed", isWatch);
  await setVisibility(page, "hidden");
  await released;
  await api(
    'mutation ($id: ID!) { updateAgent(input: { id: $id, name: "Desk" }) { agent { id } } }',
    { id },
  );
  await setVisibility(page, "visible");
  await expect(field(page, "Name")).toHaveValue("Desk");

  await server.restart();
  await api("mutation ($id: ID!) { restoreRevision(resourceId: $id, revision: 1) { id } }", { id });
  await expect(field(page, "Name")).toHaveValue("Support");

  await api("mutation ($id: ID!, $userId: ID) { revokeAccess(resourceId: $id, userId: $userId) }", {
    id,
    userId,
  });
  await expect(page.getByText("It was deleted, or it is not shared with you.")).toBeVisible();
  await expect(page.getByRole("alert", { name: "You can no longer save" })).toContainText(
    "Unsaved words",
  );
});

test("a narrowed grant locks the other fields, says why and never sends them", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("member", "member");
  const id = await delegateAgent(api, userId, ["name", "systemPrompt", "skills"]);
  await page.goto(`/agents/${id}`);
  await expect(field(page, "Description")).not.toBeEditable();
  await expect(field(page, "Description")).toHaveAccessibleDescription(
    /edit access does not include/,
  );
  await expect(page.getByLabel("Round limit")).toHaveAccessibleDescription(/Your role does not/);
  await expect(
    page.getByRole("group", { name: "Preloaded skills" }).getByRole("button"),
  ).toHaveCount(0);

  await field(page, "Name").fill("Mine");
  await field(page, "Instructions").fill("Be brief.");
  await button(page, "Remove tone").click();
  await grant(api, { resourceId: id, userId, level: "EDIT", fields: ["systemPrompt", "skills"] });
  await save(page);
  await expect(page.getByRole("alert", { name: "You can no longer save" })).toContainText("Mine");
  await expect(field(page, "Name")).toHaveValue("Support");
  await expectAccessible(page);

  expect(await save(page)).toEqual({
    id,
    baseRevision: 1,
    context: { systemPrompt: "Be brief.", skills: { remove: [expect.any(String)] } },
  });
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(ownersSkills.slice(1));
});

test("the owner previews another person's run, with unsaved changes", async ({
  page,
  api,
  addPerson,
}) => {
  const { id: userId } = await addPerson("member", "member");
  await addPerson("outsider", "member");
  const id = await delegateAgent(api, userId);
  await page.goto(`/agents/${id}`);
  await expect(willRun(page, "Skills")).toContainText("payroll");
  await pick(page, "Preview for another person", "member");
  await expect(willRun(page, "Left out")).toContainText(/Not shared with member\s*payroll/);
  await button(page, "Remove payroll").click();
  await expect(willRun(page, "Left out")).toContainText(/Not shared with member\s*legal/);

  await pick(page, "Preview for another person", "outsider");
  await expect(page.getByText("This agent is not shared with this person.")).toBeVisible();
  await button(page, "Show mine").click();
  await expect(willRun(page, "Skills")).toContainText("legal");
});

function ownerChangesSkills(api: Api, id: string, skills: object) {
  return api(
    "mutation ($input: UpdateAgentInput!) { updateAgent(input: $input) { agent { id } } }",
    {
      input: { id, context: { skills } },
    },
  );
}

test("an unsaved change never outlives another's making it, and tabs share one draft", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("manager", "manager");
  const id = await delegateAgent(api, userId);
  const [style] = (await api('{ skills(search: "style") { nodes { id } } }')).skills.nodes;
  await page.goto(`/agents/${id}`);

  await button(page, "Remove style").click();
  await ownerChangesSkills(api, id, { remove: [style.id] });
  await expect(button(page, "Save")).toBeDisabled();
  await ownerChangesSkills(api, id, { add: [style.id] });
  await expect(button(page, "Remove style")).toBeVisible();

  const other = await page.context().newPage();
  await other.goto(`/agents/${id}`);
  await field(other, "Name").fill("Help desk");
  await expect(field(page, "Name")).toHaveValue("Help desk");
  await button(page, "Discard").click();
  await field(page, "Instructions").fill("Typed since.");
  await button(page, "Undo").click();
  expect(await save(page)).toStrictEqual({
    id,
    baseRevision: 3,
    name: "Help desk",
    context: { systemPrompt: "Typed since." },
  });

  await other
    .getByRole("button", { name: /manager/ })
    .first()
    .click();
  await other.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(button(page, "Sign in")).toBeVisible();
  await expect(field(page, "Instructions")).toBeHidden();
});

test("All is not offered where it would be refused, and consent covers only what was counted", async ({
  api,
  addPerson,
}) => {
  const { page, id: userId } = await addPerson("manager", "manager");
  const id = await delegateAgent(api, userId);
  const late = await createSkill(api, "late");
  await page.goto(`/agents/${id}`);
  const skills = page.getByRole("group", { name: "Skills", exact: true }).first();
  await expect(skills.getByRole("radio")).toHaveCount(2);

  await button(page, "Remove them").click();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("5");
  await ownerChangesSkills(api, id, { add: [late] });

  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("6");
});

test("an editor keeps the tools of a server that they cannot see, and cannot change approvals", async ({
  api,
  addPerson,
  server,
}) => {
  const { page, id: userId } = await addPerson("member", "member");
  const tracker = await createTracker(api, server.url);
  const context = {
    mcpServers: { set: [tracker] },
    tools: { set: ["ask_person", `${tracker}/list_tickets`] },
    deniedTools: { set: ["update_plan", `${tracker}/delete_ticket`] },
  };
  const id = await createAgent(api, "Support", { context });
  await grant(api, { resourceId: id, userId, level: "EDIT" });
  await page.goto(`/agents/${id}`);
  await button(page, "Tools and servers").click();
  await button(page, "Approvals").click();
  await expect(page.getByText("1 more that you can't see will be kept")).toHaveCount(3);
  const denied = page.getByRole("group", { name: "Denied tools" });
  await expect(denied).toContainText(/Only those who manage.*update_plan/);
  await expect(denied.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("ticket");

  await button(page, "Remove ask_person").click();
  await save(page);
  await expectSaved(page);
  const stored = "query ($id: ID!) { agent(id: $id) { context { tools { items { name } } } } }";
  expect((await api(stored, { id })).agent.context.tools.items).toEqual([{ name: "list_tickets" }]);
});
