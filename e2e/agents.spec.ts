import { createTracker, pick, reorderByKeyboard, willRun, withSkills } from "./agent-page.ts";
import { createProvider } from "./chat-page.ts";
import { expect, expectSoundLayout, expectView, test } from "./fixtures.ts";
import { says } from "./testkit.ts";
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
  await expect(page.getByRole("tabpanel", { name: "What will run" })).toContainText(
    /Be brief\..*Follow tone\./s,
  );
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
  await reorderByKeyboard(page, "third", "ArrowUp", "1 of 3");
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

test("skills are reordered by mouse and by finger, and Escape cancels a move", async ({
  page,
  api,
}) => {
  const ids = await Promise.all(["a", "b", "c"].map((name) => createSkill(api, name)));
  const id = await createAgent(api, "Support", withSkills(ids));
  await page.goto(`/agents/${id}`);
  const rows = page.getByRole("group", { name: "Skills", exact: true }).getByRole("listitem");
  const centreOf = async (name: string) => {
    const { x, y, width, height } = (await button(page, `Reorder ${name}`).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };

  await expect(button(page, "Reorder a")).toBeEnabled();
  await button(page, "Reorder a").hover();
  const last = await centreOf("c");
  await page.mouse.down();
  await page.mouse.move(last.x, last.y, { steps: 5 });
  await expect(page.getByText("a is at position 3 of 3.")).toBeAttached();
  await page.mouse.up();
  await expect(rows).toHaveText([/^b/, /^c/, /^a/]);

  await button(page, "Reorder c").hover();
  const [from, to] = [await centreOf("c"), await centreOf("b")];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await expect(page.getByText("c is at position 1 of 3.")).toBeAttached();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(rows).toHaveText([/^c/, /^b/, /^a/]);

  await button(page, "Reorder a").press("Space");
  await expect(page.getByText("a is at position 3 of 3.")).toBeAttached();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Escape");
  await expect(page.getByText("a was not moved.")).toBeAttached();
  expect((await save(page)).context).toEqual({ skills: { order: ids.toReversed() } });
  await expectSaved(page);
  expect(await skillNamesOf(api, id)).toEqual(["c", "b", "a"]);
});

test("an agent gets a server, a pinned tool and rules, and a person makes their own choices", async ({
  page,
  api,
  server,
}) => {
  const tracker = await createTracker(api, server.url);
  const id = await createAgent(api, "Support");
  const tools = willRun(page, "Tools");
  const tool = (name: string) => tools.getByRole("button", { name });
  async function chooseFor(name: string, choice: string) {
    await tool(name).click();
    await page.getByRole("menuitemradio", { name: choice }).click();
  }

  await page.goto(`/agents/${id}`);
  await expect(tool("ask_person")).toBeVisible();
  await button(page, "Tools and servers").click();
  await choose(page, "Tool servers", "Selected");
  await pick(page, "Add a server", "tracker");
  await button(tools, "3 more can be activated").click();
  await expect(tool("delete_ticket")).toHaveText(/asks$/);
  await chooseFor("delete_ticket", "Always allow");
  await expect(page.getByText("Save the agent first")).toBeVisible();

  // A list starts with the built-in tools, so that pinning one loses none.
  await choose(page, "Tools", "Selected");
  await pick(page, "Add a tool", "list_tickets");
  await expect(page.getByRole("listitem").filter({ hasText: "Pinned" })).toHaveText(/list_tickets/);
  await expect(button(tools, "2 more can be activated")).toBeVisible();
  await expect(tool("ask_person")).toBeVisible();
  await button(page, "Approvals").click();
  await choose(page, "Tools that ask first", "Selected");
  await pick(page, "Make a tool ask first", "list_tickets");
  await choose(page, "Denied tools", "Selected");
  await pick(page, "Deny a tool", "delete_ticket");
  await expect(willRun(page, "Left out")).toHaveText(
    /^Left out\s*Denied\s*tracker . delete_ticket$/,
  );
  expect((await save(page)).context).toEqual({
    mcpServers: { add: [tracker] },
    tools: {
      reset: "NONE",
      add: expect.arrayContaining(["ask_person", `${tracker}/list_tickets`]),
    },
    askTools: { add: [`${tracker}/list_tickets`] },
    deniedTools: { add: [`${tracker}/delete_ticket`] },
  });
  await expectSaved(page);

  await button(page, "Try the activator").click();
  await field(page, "A request").fill("refund a payment");
  await expect(willRun(page, "Try the activator").getByRole("listitem")).toHaveText([
    /refund_payment.*Would load/s,
  ]);
  await expect(tool("list_tickets")).toHaveText(/asks$/);
  await chooseFor("list_tickets", "Always allow");
  await expect(tool("list_tickets")).toHaveAccessibleName("Your choice tracker / list_tickets");
  await chooseFor("ask_person", "Never use");
  await expect(tool("ask_person")).toHaveText(/denied$/);
  await expectSoundLayout(page);
  await chooseFor("ask_person", "Follow the agent's rules");
  await expect(tool("ask_person")).toHaveAccessibleName("ask_person");
  expect((await api("{ toolChoices { toolId rule } }")).toolChoices).toEqual([
    { toolId: `${tracker}/list_tickets`, rule: "ALLOW" },
  ]);

  await choose(page, "Activation", "Manual");
  await expect(button(tools, "1 more can be pinned in a chat")).toBeVisible();
  await expect(button(page, "Try the activator")).toBeHidden();
  await page.getByRole("button", { name: "Idle built-in tools" }).click();
  await expect(page.getByRole("tabpanel")).toContainText(/Activation is manual.*activate/);
});

test("a subagent is listed with its callers, skills and missing tools", async ({ page, api }) => {
  const tone = await createSkill(api, "tone", { requiredTools: ["spell_check"] });
  await createAgent(api, "Writer", withSkills([tone]));
  const id = await createAgent(api, "Support");
  await page.goto(`/agents/${id}`);
  await button(page, "Delegation").click();
  await button(page, "Remove general-purpose").click();
  await pick(page, "Add a subagent", "Writer");
  await expect(willRun(page, "Subagents")).toHaveText(/^Subagents\s*Writer$/);
  await save(page);
  await expectSaved(page);

  await page.getByRole("link", { name: "Subagents" }).click();
  await expectView(page, "Subagents");
  const rows = page.getByRole("main").getByRole("listitem");
  await expect(rows).toHaveText([/^general-purpose.*Called byWriter/, /^Writer/]);
  await expectSoundLayout(page);
  await page.getByRole("searchbox").fill("writ");
  await expect(rows.getByRole("definition")).toHaveText([
    "Support",
    "tone",
    /ask_person/,
    "tone runs without spell_check",
  ]);
  await rows.getByRole("link", { name: "Support" }).click();
  await expectView(page, "Support");

  await button(page, "Tools and servers").click();
  await choose(page, "Tools", "None");
  await button(page, "Delegation").click();
  await expect(page.getByText("No subagent can be called")).toBeVisible();
});

test("the test chat runs unsaved changes, stores none and starts over", async ({
  page,
  api,
  model,
}) => {
  await createProvider(api, { name: "local", baseUrl: model.baseUrl, models: model.models });
  const id = await createAgent(api, "Support", { context: { systemPrompt: "Be formal." } });
  await page.goto(`/agents/${id}`);
  await page.getByRole("tab", { name: "Test chat" }).click();
  const turns = page.getByRole("article");
  async function ask(question: string, answer: string) {
    model.script(says(`**${answer}**`));
    await field(page, "Message").fill(question);
    await button(page, "Send").click();
    await expect(turns.last().locator("strong")).toHaveText(answer);
    await expect(turns.last()).toHaveAttribute("aria-busy", "false");
    return model.requests.at(-1)!.body.messages.map(({ content }) => content);
  }

  expect(await ask("Hello", "Good day")).toEqual([expect.stringContaining("Be formal."), "Hello"]);
  await field(page, "Instructions").fill("Talk like a pirate.");
  const pirate = expect.stringContaining("Talk like a pirate.");
  expect(await ask("Again", "Ahoy")).toEqual([pirate, "Hello", "**Good day**", "Again"]);
  await page.getByRole("tab", { name: "What will run" }).click();
  await page.getByRole("tab", { name: "Test chat" }).click();
  await expect(turns).toHaveCount(2);
  await expectSoundLayout(page);

  await button(page, "Start over").click();
  await expect(turns).toHaveCount(0);
  expect(await ask("Anew", "Arr")).toEqual([pirate, "Anew"]);
  const stored = "query ($id: ID!) { agent(id: $id) { revision } conversations { totalCount } }";
  expect(await api(stored, { id })).toEqual({
    agent: { revision: 1 },
    conversations: { totalCount: 0 },
  });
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
  await button(page, "Actions for general-purpose").click();
  await expect(page.getByRole("menuitem")).toHaveText([/Duplicate/]);
  await page.keyboard.press("Escape");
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
