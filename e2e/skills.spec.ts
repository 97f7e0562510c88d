import { expect, expectSoundLayout, test } from "./fixtures.ts";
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

const readSkill =
  "query ($id: ID!) { skill(id: $id) { name description promptTemplate enabled visibility } }";
const updateSkill = "mutation ($input: UpdateSkillInput!) { updateSkill(input: $input) { id } }";

test("a skill is written beside a live preview, saved and given to an agent", async ({
  page,
  api,
}) => {
  const agentId = await createAgent(api, "Support", { context: { skills: { reset: "NONE" } } });
  await page.goto("/skills");
  await expect(page.getByText("No skills yet")).toBeVisible();
  await expectSoundLayout(page);

  await page.getByRole("link", { name: "New skill" }).first().click();
  await field(page, "Name").fill("refunds");
  await field(page, "Description").fill("How to refund");
  const preview = page.getByRole("region", { name: "Preview" });
  await field(page, "Template").fill("Hello {% if %}");
  await expect(preview).toContainText("line 1");
  await field(page, "Template").fill("Hello {{ who }}, you have {{ days + 1 }} days.");
  await field(page, "Value of who").fill("<b>you</b>");
  await field(page, "Value of days").fill("29");
  await expect(preview).toContainText("Hello <b>you</b>, you have 30 days.");
  await button(page, "Advanced settings").click();
  await expectSoundLayout(page);

  await button(page, "Create skill").click();
  await button(page, "Give to an agent").click();
  await button(page, "Add to Support").click();
  await expect(page.getByText("Has this skill")).toBeVisible();
  await expectSoundLayout(page);
  expect(await skillNamesOf(api, agentId)).toEqual(["refunds"]);

  await page.goto("/skills/new");
  await expect(field(page, "Name")).toHaveValue("");
});

test("a refusal shows at the field at fault, also a folded one, and loses nothing", async ({
  page,
  api,
}) => {
  await createSkill(api, "taken");
  await page.goto("/skills/new");
  await field(page, "Name").fill("taken");
  await field(page, "Description").fill("A second one");
  await field(page, "Template").fill("Text");
  await button(page, "Advanced settings").click();
  await field(page, "Parameter defaults").fill("{ half");
  await button(page, "Advanced settings").click();

  await button(page, "Create skill").click();
  await expect(field(page, "Parameter defaults")).toHaveAccessibleDescription(/not valid JSON/);
  await expect(field(page, "Parameter defaults")).toBeFocused();

  await field(page, "Parameter defaults").fill("");
  await button(page, "Create skill").click();
  await expect(field(page, "Name")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "Description")).toHaveValue("A second one");
});

test("a draft outlives navigation and a reload, and only what changed is sent", async ({
  page,
  api,
}) => {
  const id = await createSkill(api, "tone");
  await page.goto(`/skills/${id}`);
  await field(page, "Template").fill("Be kind.");
  await page.getByRole("main").getByRole("link", { name: "Skills" }).click();
  await page.getByRole("link", { name: "tone" }).click();
  await page.reload();
  await expect(field(page, "Template")).toHaveValue("Be kind.");

  await button(page, "Discard").click();
  await expect(field(page, "Template")).toHaveValue("Follow tone.");
  await button(page, "Undo").click();

  expect(await save(page)).toEqual({ id, baseRevision: 1, promptTemplate: "Be kind." });
  await expectSaved(page);
  await field(page, "Name").fill("voice");
  expect(await save(page)).toEqual({ id, baseRevision: 2, name: "voice" });
  await expect(page).toHaveTitle("voice · Cadre");
});

test("what is typed while a save is on its way stays as a draft", async ({ page, api }) => {
  const id = await createSkill(api, "tone");
  await page.goto(`/skills/${id}`);
  await field(page, "Template").fill("First");
  const held = Promise.withResolvers<void>();
  await page.route("/graphql", (route) => held.promise.then(() => route.continue()));
  await save(page);
  await field(page, "Template").fill("First, then more");
  held.resolve();

  await expect(button(page, "Save")).toBeEnabled();
  await expect(field(page, "Template")).toHaveValue("First, then more");
  expect(await save(page)).toEqual({ id, baseRevision: 2, promptTemplate: "First, then more" });
});

test("a conflict shows both values, and each field keeps the chosen one", async ({ page, api }) => {
  const id = await createSkill(api, "tone");
  await page.goto(`/skills/${id}`);
  await field(page, "Description").fill("My description");
  await field(page, "Template").fill("My template");
  await api(updateSkill, {
    input: {
      id,
      name: "voice",
      description: "Their description",
      promptTemplate: "Their template",
    },
  });
  await save(page);

  const dialog = page.getByRole("dialog", { name: "Someone else changed this too" });
  await expect(dialog.getByRole("radiogroup", { name: "Template" })).toContainText(
    /My template.*Their template/,
  );
  await expectSoundLayout(page);
  await button(dialog, "Keep editing").click();
  await expect(field(page, "Template")).toHaveValue("My template");

  await save(page);
  await dialog.getByRole("radiogroup", { name: "Description" }).getByLabel("Theirs").check();
  await button(dialog, "Save").click();
  await expectSaved(page);
  expect((await api(readSkill, { id })).skill).toMatchObject({
    name: "voice",
    description: "Their description",
    promptTemplate: "My template",
  });
});

test("a member sees a skill once it is public, and can change only a copy", async ({
  page,
  api,
  addPerson,
}) => {
  const id = await createSkill(api, "tone");
  const member = await addPerson("member", "member");
  await member.page.goto(`/skills/${id}`);
  await expect(member.page).toHaveTitle("Not found · Cadre");

  await page.goto(`/skills/${id}`);
  await button(page, "Share").click();
  await choose(page, "Visibility", "Public");
  await button(page, "Make public").click();
  await expect(page.getByRole("radio", { name: "Public" })).toBeChecked();

  await member.page.reload();
  await expect(field(member.page, "Template")).not.toBeEditable();
  await expect(member.page.getByRole("region", { name: "Preview" })).toContainText("Follow tone.");
  await expect(member.page.getByRole("button", { name: /Save|Share|History/ })).toHaveCount(0);
  await expect(member.page.getByRole("switch")).toHaveCount(0);
  await expectSoundLayout(member.page);

  await button(member.page, "Actions for tone").click();
  await expect(member.page.getByRole("menuitem")).toHaveText(["Duplicate"]);
  await member.page.getByRole("menuitem").click();
  await expect(field(member.page, "Name")).toHaveValue("tone copy");
  await field(member.page, "Template").fill("My own tone.");
  await save(member.page);
  await expectSaved(member.page);
  expect((await api(readSkill, { id })).skill.promptTemplate).toBe("Follow tone.");
});
