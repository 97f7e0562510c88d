import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { test } from "./chat-page.ts";
import { type Api, clipboardOf, expect, expectAccessible, expectSoundLayout } from "./fixtures.ts";
import { calls, ECHO, held, says, startMcpServer, WHOAMI } from "./testkit.ts";

const ONE_PIXEL = "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=";
import { button, createAgent } from "./things.ts";

const call = (name: string, input: object) => ({ name, arguments: input });
const delegate = (name: string, task: string) => call("call_subagent", { name, task });
const write = (title: string, content: string) => call("write_document", { title, content });
const plan = (...statuses: string[]) =>
  call("update_plan", {
    steps: ["Draft the trip", "Settle the date"].map((text, at) => ({
      text,
      status: statuses[at],
    })),
  });
const pending = (page: Page) => page.getByRole("group", { name: "Needs your approval" });
const line = (page: Page, text: string) => page.locator("summary", { hasText: text });
const inboxLink = (page: Page) => page.getByRole("navigation").getByRole("link", { name: "Inbox" });

test("subagents work nested and side by side, and one's approval is answered from the inbox", async ({
  page,
  api,
  model,
  chat,
}) => {
  const withSubagents = (...set: string[]) => ({ context: { subagents: { set } } });
  const asking = { context: { askTools: { set: ["write_document"] } } };
  const scribe = await createAgent(api, "Scribe", asking);
  const scout = await createAgent(api, "Scout", withSubagents(scribe));
  const lead = await createAgent(api, "Lead", withSubagents(scout));
  await page.goto(`/chat?agent=${lead}`);

  const scouts = [held(), held()];
  model.script(calls(delegate("Scout", "Look north"), delegate("Scout", "Look south")), ...scouts);
  await chat.send("Find a route");
  await Promise.all(scouts.map(({ started }) => started));
  // Either may have reached the model first.
  const [north, south] = model.requests[1]!.text.includes("north") ? scouts : scouts.toReversed();
  north!.say("Snow ahead.");
  south!.say("Sand ahead.");
  await expect(page.locator("details[open]")).toHaveText([/north.*Snow/, /south.*Sand/]);

  model.script(calls(write("Notes", "Snow.")));
  north!.call(delegate("Scribe", "Note the snow"));
  north!.finish();
  await expect(pending(page)).toContainText("asked by Scribe");
  await expect(line(page, "Delegating to Scout")).toHaveText([/^On hold/, /^Delegating/]);
  await expect(page.locator("details details").getByText("Note the snow")).toBeVisible();
  await expect(inboxLink(page)).toHaveText("Inbox1");
  await expectSoundLayout(page);
  south!.finish();
  await expect(line(page, "Delegated to Scout")).toBeVisible();
  await expect(page.getByText("Sand ahead.")).toBeHidden();
  await expect(page.getByText("Answer the request above")).toBeVisible();
  await line(page, "On hold: Delegating to Scout").click();
  await expect(page.getByText("Snow ahead.")).toBeHidden();
  await expect(pending(page)).toBeVisible();

  await inboxLink(page).click();
  const inbox = page.getByRole("region", { name: "Waiting for you" });
  await expect(inbox).toContainText(/asked by Scribe.*Expires.*just now/);
  await expect(button(inbox, "Always")).toHaveAccessibleDescription(/Scribe use write_document/);
  await expectSoundLayout(page);
  const conversation = await inbox.getByRole("link").getAttribute("href");
  model.script(says("Noted."), says("North is closed."), says("Go south."));
  await button(inbox, "Always").click();
  await expect(inbox).toContainText("Nothing waits for you");
  await expect(inboxLink(page)).toHaveText("Inbox");
  const choices = page.getByRole("region", { name: "Standing choices" });
  await expect(choices).toContainText("Scribe, working for Lead");
  await choices.getByRole("button", { name: "Remove" }).click();
  await expect(choices).toContainText("None yet");

  await page.goto(conversation!);
  await expect(chat.turns).toContainText("Go south.");
  await chat.expectEnded();
  await page.reload();
  await expect(page.getByRole("group", { name: "You approved this" })).toBeVisible();
  await expect(chat.turns).not.toContainText("North is closed.");
  await line(page, "Delegated to Scout").first().click();
  await line(page, "Delegated to Scribe").click();
  await expect(page.locator("details details")).toContainText(/Wrote Notes.*Noted\./);

  const deepest = held();
  model.script(calls(delegate("Scout", "Again")), calls(delegate("Scribe", "More")), deepest);
  await chat.send("Once more");
  await deepest.started;
  deepest.say("Half a note");
  await expect(page.getByText("Half a note")).toBeVisible();
  await button(page, "Stop").click();
  await expect(chat.turns.last()).toContainText("You stopped this answer.");
  await expect(line(page, "No answer from Scout")).toBeVisible();
  expect(await model.requests.at(-1)!.closed).toBe(true);
});

test("an agent keeps a plan, asks questions and revises a document beside the chat", async ({
  page,
  api,
  model,
  chat,
}) => {
  const draft = "# Lisbon\n\nWe leave on **DATE**.\n\n- Tram 28\n\n<img src=x onerror=alert(1)>";
  const ask = (question: string) => call("ask_person", { question, options: ["Monday", "Friday"] });
  model.script(
    calls(plan("doing", "todo")),
    calls(write("Trip", draft), plan("done", "doing")),
    calls(ask("When do you leave?")),
  );
  await chat.send("Plan a trip");
  const checklist = page.getByRole("list", { name: "Plan" });
  const panel = page.getByRole("complementary", { name: "Documents" });
  const question = page.getByRole("group", { name: "A question for you" });
  await expect(question).toContainText("When do you leave?");
  await expect(checklist.getByRole("listitem").last().getByRole("img")).toHaveAccessibleName(
    "In progress",
  );
  await expect(chat.turns).not.toContainText("the plan");
  await expect(panel.getByRole("heading", { name: "Lisbon" })).toBeVisible();
  await expect(panel).toContainText("<img src=x");
  await expect(chat.composer).toBeFocused();
  await expectSoundLayout(page);

  model.script(calls(ask("And back?")));
  await button(question, "Friday").click();
  await expect(question).toContainText("And back?");
  const edit = call("edit_document", { title: "trip", find: "DATE", replace: "Friday" });
  model.script(calls(edit, plan("done", "done")), says("Ready."));
  await question.getByRole("textbox", { name: "Your answer" }).fill("In May");
  await page.keyboard.press("Enter");
  await expect(panel).toContainText(/Revision 2 of 2.*We leave on Friday/);
  await expect(chat.turns).toContainText(/2 of 2 done.*Answer: Friday.*Answer: In May.*Ready\./);
  expect(model.requests.at(-2)!.body.messages.at(-1)!.content).toContain("In May");

  await button(panel, "Earlier revision").click();
  await expect(panel).toContainText("We leave on DATE");
  await button(panel, "Copy document").click();
  await expect.poll(() => clipboardOf(page)).toBe(draft);
  const downloading = page.waitForEvent("download");
  await button(panel, "Download as Markdown").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Trip.md");
  expect(await readFile(await download.path(), "utf8")).toBe(draft);

  await page.setViewportSize({ width: 375, height: 740 });
  await page.reload();
  await button(page, "Revised trip").click();
  await expect(page.getByRole("dialog", { name: "Documents" })).toContainText("on Friday");
  await expectAccessible(page);

  const hasty = await createAgent(api, "Hasty", { context: { maxRounds: 1 } });
  await page.goto(`/chat?agent=${hasty}`);
  await chat.composer.pressSequentially("@pla");
  await page.getByRole("option", { name: "Plan a trip" }).click();
  const [{ id }] = (await api("{ conversations { nodes { id } } }")).conversations.nodes;
  model.script(calls(call("read_conversation", { id })), says("That is all I got to."));
  await chat.send("Go on from there");
  await expect(line(page, "Read an earlier conversation")).toBeVisible();
  await expect(chat.turns).toContainText("reached its limit of tool rounds");
  await page.reload();
  await expect(chat.turns).toContainText(/all I got to.*reached its limit/);
});

test("an agent activates a server's tool, unless the person narrows the conversation and pins one", async ({
  page,
  api,
  model,
  chat,
}) => {
  const picture = { type: "image", mimeType: "image/gif", data: ONE_PIXEL };
  const showing = { ...ECHO, run: () => ({ content: [picture] }) };
  await using desk = await startMcpServer({ tools: [showing, WHOAMI] });
  const serverId = await createServer(api, { url: desk.url });
  const context = { mcpServers: { set: [serverId] } };
  await page.goto(`/chat?agent=${await createAgent(api, "Clerk", { context })}`);
  const offered = (at = -1) =>
    model.requests.at(at)!.body.tools?.map((tool) => tool.function.name) ?? [];
  async function switchMode(from: string, to: string): Promise<void> {
    await button(page, from).click();
    await page.getByRole("menuitem", { name: to }).click();
    await expect(button(page, to)).toBeFocused();
  }

  const echo = call("Desk_echo", { message: "Hello" });
  model.script(calls(call("activate", { intent: "repeat a message" })), calls(echo), says("Done."));
  await chat.send("Repeat this");
  await chat.expectEnded();
  await expect(page.locator("summary")).toHaveText([
    "Activated Desk_echo",
    "Called tool Desk_echo · Hello",
  ]);
  await expect(page.getByRole("list", { name: "Attachments" }).getByRole("img")).toHaveCount(1);
  expect([0, 1].map((round) => offered(round).includes("Desk_echo"))).toEqual([false, true]);
  expect(desk.calls).toMatchObject([{ name: "echo" }]);

  await button(page, "Agent mode").click();
  await expectAccessible(page);
  await page.getByRole("menuitem", { name: "Manual activation" }).click();
  await expect(button(page, "Manual activation")).toBeFocused();
  await chat.composer.pressSequentially("@");
  await expect(page.getByRole("option")).toHaveText([/echo.*Desk$/, /whoami.*Desk$/]);
  await expectSoundLayout(page);
  await page.getByRole("option", { name: "whoami" }).click();
  model.script(says("Manual."), says("Chatting."), says("Back."));
  await chat.send("Who am I?");
  await chat.expectEnded(2);
  expect(offered()).toContain("Desk_whoami");
  expect(offered()).not.toContain("activate");

  await page.reload();
  await switchMode("Manual activation", "Chat only");
  await chat.send("Just talk");
  await chat.expectEnded(3);
  expect(offered()).not.toContain("Desk_echo");
  await switchMode("Chat only", "Agent mode");
  await chat.send("Work again");
  await chat.expectEnded(4);
  expect(offered()).toEqual(expect.arrayContaining(["activate", "Desk_echo", "Desk_whoami"]));
});

test("a run that needs the person's account goes on by itself once they have connected", async ({
  page,
  api,
  model,
  chat,
}) => {
  await using desk = await startMcpServer({ keys: { "Bearer first": "tester" } });
  const headers = [{ name: "Authorization" }];
  const serverId = await createServer(api, { url: desk.url, perPerson: true, headers });
  const context = { mcpServers: { set: [serverId] } };
  await page.goto(`/chat?agent=${await createAgent(api, "Clerk", { context })}`);
  model.script(
    calls(call("activate", { names: ["Desk_connect"] })),
    calls(call("Desk_connect", {})),
  );
  await chat.send("Who am I?");
  const request = page.getByRole("group", { name: "Needs you to connect" });
  await expect(request).toContainText("your account at Desk");
  await expect(button(request, "Connect")).toBeEnabled();
  await button(request, "Connect").click();
  model.script(says("Connected."));
  await page.getByRole("dialog").getByLabel("Authorization").fill("Bearer first");
  await page.keyboard.press("Enter");
  await expect(chat.turns).toContainText(/You connected.*Called tool Desk_connect.*Connected\./);
});

async function createServer(api: Api, input: object): Promise<string> {
  const { createMcpServer } = await api(
    "mutation ($input: CreateMcpServerInput!) { createMcpServer(input: $input) { id } }",
    { input: { name: "Desk", trusted: true, ...input } },
  );
  return createMcpServer.id;
}
