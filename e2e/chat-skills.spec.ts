import type { Page } from "@playwright/test";
import { calls, says } from "./testkit.ts";
import { test } from "./chat-page.ts";
import { expect, expectSoundLayout } from "./fixtures.ts";
import { button, createSkill } from "./things.ts";

const install = (name: string) => ({ name: "install_skill", arguments: { name } });
const cards = (page: Page, status: string) => page.getByRole("group", { name: status });
const pending = (page: Page) => cards(page, "Needs your approval");

test("an approval waits through a reload and a restart, and every tab sees what was decided", async ({
  page,
  api,
  server,
  addPerson,
  model,
  chat,
}) => {
  const owner = await addPerson("owner", "admin");
  for (const name of ["trips", "visas"]) {
    await createSkill(owner.api, name, { visibility: "PUBLIC" });
  }
  const search = { name: "search_skill_store", arguments: { query: "trips" } };
  model.script(calls(search), calls(install("owner/trips")));
  await chat.send("Plan a trip");
  await expect(chat.turns).toContainText("Searched the skill store for trips");
  await expect(pending(page)).toContainText("Add the skill owner/trips");
  await expect(pending(page).getByRole("definition")).toHaveText("owner/trips");
  await expect(page.getByRole("img", { name: "Working" })).toBeHidden();
  await expect(page.getByText("Answer the request above")).toBeVisible();
  await expect(chat.composer).toBeFocused();
  await page.keyboard.type("Hurry\n");
  await expectSoundLayout(page);

  await page.reload();
  await expect(pending(page)).toBeVisible();
  await expect(chat.composer).toHaveValue("Hurry");
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await server.stop("SIGKILL");
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await server.start();
  await expect(page.getByText("Reconnecting")).toBeHidden();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  model.script(calls(install("owner/visas")));
  await button(tab, "Approve once").click();
  await expect(cards(page, "You approved this")).toContainText("owner/trips");
  await expect(chat.turns).toContainText("Installed skill owner/trips");

  model.script(calls(install("visas")));
  await pending(page).getByRole("textbox", { name: "Reason" }).fill("I have one.");
  await page.keyboard.press("Enter");
  await expect(cards(tab, "You refused this")).toContainText("I have one.");
  await expect(pending(page).getByRole("definition")).toHaveText("visas");
  expect(model.requests.at(-1)!.body.messages.at(-1)!.content).toContain("I have one.");

  await button(page, "Stop").click();
  await expect(cards(tab, "Withdrawn")).toBeVisible();
  await expect(button(page, "Send")).toBeEnabled();
  await page.reload();
  await expect(chat.turns.getByRole("group", { name: /./ })).toHaveText([
    /You approved/,
    /You refused/,
    /Withdrawn/,
  ]);
  await expect(button(page, "Approve once")).toBeHidden();
  const { skillStore } = await api("{ skillStore(installed: true) { nodes { name } } }");
  expect(skillStore.nodes).toEqual([{ name: "trips" }]);
});

test("a slash pins skills to the conversation, and skills that lack tools are named", async ({
  page,
  api,
  model,
  chat,
}) => {
  const policy = { type: "INLINE", title: "Policy", ref: "30 days.", lazy: true };
  await createSkill(api, "refunds", { resources: [policy] });
  await createSkill(api, "release-notes", { modelInvocable: false });
  await createSkill(api, "tone");
  await createSkill(api, "papers", { requiredTools: ["web_search"], enforcement: "STRICT" });
  await createSkill(api, "charts", { requiredTools: ["run_code"], enforcement: "WARNING" });
  await page.reload();
  const note = page.getByRole("note");
  await expect(note).toContainText("papers is left out of this chat. Missing tools: web_search");
  await button(note, "1 more skill lacks tools").click();
  await expect(note).toContainText("charts may work only in part. Missing tools: run_code");

  const options = page.getByRole("option");
  const chips = page.getByRole("list", { name: "Pinned" }).getByRole("listitem");
  await chat.composer.pressSequentially("See a/tone /tone/x /re");
  await expect(options).toHaveText([/^refunds/, /^release-notes/]);
  await page.keyboard.press("Escape");
  await expect(options).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await expect(options.first()).toContainText("refunds");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "e", selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
  await browser.send("Input.insertText", { text: "e" });
  await expect(options).toHaveCount(2);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(chips).toHaveText(["release-notes"]);
  await page.keyboard.type("/tone now /");
  await expect(chips).toHaveText(["release-notes", "tone"]);
  await expect(chat.composer).toHaveValue("See a/tone /tone/x now /");
  await expect(options).toHaveCount(4);
  await expectSoundLayout(page);
  await page.reload();
  await expect(chips).toHaveText(["release-notes", "tone"]);

  const sentPins: unknown[] = [];
  page.on("request", (request) => {
    if (!request.postData()?.includes("mutation SendMessage")) return;
    sentPins.push(request.postDataJSON().variables.input.pins?.length);
  });
  const prompt = () => model.requests.at(-1)!.body.messages[0]!.content;
  const read = {
    name: "fetch_skill_resource",
    arguments: { skill: "refunds", resource: "Policy" },
  };
  model.script(calls(read), says("One."), says("Two."), says("Three."));
  await chat.send("First");
  await chat.expectEnded(1);
  await expect(chat.turns).toContainText("Read refunds › Policy");
  await chat.send("Second");
  await chat.expectEnded(2);
  expect(prompt()).toContain("Follow release-notes.");

  await button(page, "Unpin release-notes").click();
  await expect(chat.composer).toBeFocused();
  await chat.send("Third");
  await chat.expectEnded(3);
  expect(prompt()).toContain("Follow tone.");
  expect(prompt()).not.toContain("Follow release-notes.");
  expect(sentPins).toEqual([2, undefined, 1]);
  await expect(chips).toHaveText(["tone"]);

  await page.getByRole("link", { name: "New chat" }).click();
  await expect(note).toBeVisible();
  await expect(chips).toHaveCount(0);
});
