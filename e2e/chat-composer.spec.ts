import { says } from "./testkit.ts";
import { createAgent, test } from "./chat-page.ts";
import { admin, expect, expectAccessible, expectSoundLayout } from "./fixtures.ts";

test("Enter sends, but not with Shift or while an input method is composing", async ({
  page,
  model,
  chat,
}) => {
  await expect(page.getByText("Chat with Support")).toBeVisible();
  await expect(chat.composer).toBeFocused();
  await expectSoundLayout(page);
  await chat.composer.pressSequentially("one");
  await chat.composer.press("Shift+Enter");

  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
  await browser.send("Input.insertText", { text: "你" });

  model.script(says("Hello."));
  await chat.composer.press("Enter");
  await chat.expectEnded();
  expect(model.requests[0]!.body.messages.at(-1)).toMatchObject({ content: "one\n你" });
  await expect(chat.composer).toHaveValue("");
  await expect(chat.composer).toBeFocused();
});

test("a draft survives navigation, a reload and a failed send", async ({
  page,
  server,
  model,
  chat,
}) => {
  await chat.composer.fill("Keep me");
  await page.getByRole("link", { name: "People" }).click();
  await expect(page.getByRole("heading", { name: "People" })).toBeVisible();
  await page.goBack();
  await expect(chat.composer).toHaveValue("Keep me");
  await page.reload();
  await expect(page.getByRole("button", { name: "Send" })).toBeEnabled();
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);

  await server.stop();
  await chat.composer.press("Enter");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await expect(chat.composer).toHaveValue("Keep me");

  await server.start();
  model.script(says("Kept."));
  await chat.composer.press("Enter");
  await expect(chat.turns).toContainText("Kept.");
  await page.getByRole("link", { name: "New chat" }).click();
  await expect(page.getByRole("heading", { name: "New chat" })).toBeVisible();
  await expect(chat.composer).toHaveValue("");
});

test("sending again after a lost reply posts the message once", async ({
  page,
  api,
  model,
  chat,
}) => {
  await page.route("/graphql", async (route) => {
    if (route.request().postDataJSON().operationName !== "SendMessage") return route.fallback();
    await route.fetch();
    await route.abort();
  });
  model.script(says("Once."));
  await chat.send("Hello");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");

  await page.unrouteAll();
  await chat.composer.press("Enter");
  await expect(chat.turns).toContainText("Once.");
  expect(await api("{ conversations { totalCount } }")).toEqual({
    conversations: { totalCount: 1 },
  });
});

test("a message sent after the sign-in expired goes out once signed in again", async ({
  page,
  model,
  chat,
}) => {
  await expect(page.getByText("Chat with Support")).toBeVisible();
  await page.context().clearCookies();
  model.script(says("Welcome back."));
  await chat.send("Hello");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Password" }).fill(admin.password);
  await dialog.getByRole("button", { name: "Sign in" }).click();
  await expect(chat.turns).toContainText("Welcome back.");
});

test("a second tab that sends during a run is shown that run and keeps its draft", async ({
  page,
  model,
  chat,
}) => {
  model.script(says("Hi."));
  await chat.send("Hello");
  await chat.expectEnded();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.getByRole("article")).toContainText("Hi.");

  const reply = await chat.ask("From the first tab");
  reply.say("Still writing");
  // The tabs share a draft, which the first one empties when its message is accepted.
  await expect(chat.turns.last()).toContainText("Still writing");
  await expect(chat.composer).toHaveValue("");
  await expect(tab.getByRole("textbox", { name: "Message" })).toHaveValue("");
  await tab.getByRole("textbox", { name: "Message" }).fill("From the second tab");
  await tab.getByRole("button", { name: "Send" }).click();
  await expect(tab.getByRole("article").last()).toContainText("Still writing");
  await expect(tab.getByRole("alert")).toBeVisible();
  await expect(tab.getByRole("textbox", { name: "Message" })).toHaveValue("From the second tab");
});

test("the agent picker searches and works from the keyboard", async ({
  page,
  api,
  model,
  chat,
}) => {
  await createAgent(api, { name: "Translator", description: "Speaks many languages" });
  await page.reload();
  await page.getByRole("button", { name: "Agent: Support" }).press("Enter");
  await expect(page.getByPlaceholder("Search agents")).toBeFocused();
  await page.keyboard.type("transl");
  await expect(page.getByRole("option")).toHaveText([/Translator/]);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Chat with Translator")).toBeVisible();
  await expect(chat.composer).toBeFocused();

  model.script(says("Bonjour."));
  await chat.send("Hello");
  await expect(chat.turns).toContainText(/Translator.*Bonjour/);
});

test("an agent that is switched off says so and takes no message", async ({ page, api, chat }) => {
  await api("mutation ($id: ID!) { setEnabled(resourceId: $id, enabled: false) { id } }", {
    id: chat.agentId,
  });
  await page.reload();
  await expect(page.getByText("This agent is switched off")).toBeVisible();
  await chat.composer.fill("Hello");
  await expect(page.getByRole("button", { name: "Send" })).toBeDisabled();
});
