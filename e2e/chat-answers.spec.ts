import { calls, fails, held, says } from "./testkit.ts";
import { test } from "./chat-page.ts";
import { clipboardOf, expect, expectSoundLayout } from "./fixtures.ts";

const createSkill = `mutation ($template: String!) {
  createSkill(input: { name: "refunds", description: "Refund rules", promptTemplate: $template }) { id }
}`;
const expandRefunds = { name: "expand_skill", arguments: { name: "refunds" } };

test("reasoning, a skill and Markdown appear while the model writes them", async ({
  page,
  api,
  model,
  chat,
}) => {
  await api(createSkill, { template: `${"Be fair. ".repeat(80)}The last rule.` });
  const first = await chat.ask("Can I get a refund?");
  first.think("The rules decide this.");
  await expect(chat.turns.getByText("Thinking")).toBeVisible();
  await expect(chat.turns.getByText("The rules decide this.")).toBeHidden();

  const second = held();
  model.script(second);
  first.call(expandRefunds);
  first.finish();
  await second.started;
  await expect(chat.turns.getByText("Used skill refunds")).toBeVisible();

  second.say("Yes, **within 30");
  await expect(chat.turns.locator("strong")).toHaveText("within 30");
  const command = `refund --order 42 --reason "${"a long line ".repeat(20)}"`;
  second.say(
    ` days**.\n\n- [x] checked\n\n| Plan | Days |\n| - | - |\n| Pro | 30 |\n\n\`\`\`sh\n${command}\n\`\`\``,
  );
  second.finish();
  await chat.expectEnded();

  await expect(chat.turns.getByRole("cell", { name: "Pro" })).toBeVisible();
  await page.getByRole("button", { name: "Copy code" }).click();
  expect(await clipboardOf(page)).toBe(command);
  await chat.turns.getByText("Reasoning").click();
  await expect(chat.turns.getByText("The rules decide this.")).toBeVisible();
  await chat.turns.getByText("Used skill refunds").click();
  await expect(chat.turns.getByText("The last rule.")).toBeVisible();
  await expectSoundLayout(page);
});

test("a reload in the middle of an answer loses and repeats nothing", async ({
  page,
  api,
  model,
  chat,
}) => {
  await api(createSkill, { template: "Be fair." });
  model.script(calls(expandRefunds));
  const reply = await chat.ask("Can I get a refund?");
  reply.say("One, two, ");
  await expect(chat.turns).toContainText("One, two,");

  await page.reload();
  await expect(chat.turns).toContainText("One, two,");
  reply.say("three.");
  reply.finish();
  await chat.expectEnded();
  await expect(chat.turns.getByText("One, two,")).toHaveText("One, two, three.");
  await expect(chat.turns.getByText("Used skill refunds")).toHaveCount(1);
});

test("a dropped connection picks the answer up where it left off", async ({ page, chat }) => {
  const reply = await chat.ask("Count");
  reply.say("One, ");
  await expect(chat.turns).toContainText("One,");

  await page.context().setOffline(true);
  // Going offline spares a response that has begun; this ends it.
  await page.evaluate(() => window.stop());
  await expect(chat.turns.getByText("Reconnecting")).toBeVisible();
  reply.say("two, ");
  await page.context().setOffline(false);
  await expect(chat.turns).toContainText("two,");
  await expect(chat.turns.getByText("Reconnecting")).toBeHidden();
  reply.say("three.");
  reply.finish();
  await chat.expectEnded();
  await expect(chat.turns.getByText("One,")).toHaveText("One, two, three.");
});

test("an answer that the provider cuts off is replaced by its second attempt", async ({
  model,
  chat,
}) => {
  const reply = await chat.ask("Hello");
  reply.say("A broken st");
  await expect(chat.turns).toContainText("A broken st");
  model.script(says("A whole answer."));
  reply.cutOff();
  await chat.expectEnded();
  await expect(chat.turns).toContainText("A whole answer.");
  await expect(chat.turns).not.toContainText("broken");
});

test("Stop ends the model's request and keeps the text so far, also after a reload", async ({
  page,
  model,
  chat,
}) => {
  const reply = await chat.ask("Tell a long story");
  reply.say("Once upon a time");
  await expect(chat.turns).toContainText("Once upon a time");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(chat.turns).toContainText("You stopped this answer.");
  expect(await model.requests[0]!.closed).toBe(true);

  await page.reload();
  await expect(chat.turns).toContainText("Once upon a time");
  await expect(chat.turns).toContainText("You stopped this answer.");
  await expectSoundLayout(page);

  model.script(says("The end."));
  await page.getByRole("button", { name: "Send again" }).click();
  await expect(chat.turns.last()).toContainText("The end.");
  await expect(chat.turns.last()).toContainText("Tell a long story");
});

test("a provider that is down gives a failed answer that can be sent again", async ({
  page,
  model,
  chat,
}) => {
  await model.close();
  await chat.send("Hello");
  await expect(chat.turns).toContainText("This answer failed.", { timeout: 60_000 });
  await page.reload();
  await expect(chat.turns).toContainText("This answer failed.");
  await expect(page.getByRole("button", { name: "Send again" })).toBeVisible();
  await expectSoundLayout(page);
});

test("a provider that refuses the key is quoted", async ({ model, chat }) => {
  model.script(fails(401, { error: { message: "Incorrect API key provided." } }));
  await chat.send("Hello");
  await expect(chat.turns).toContainText("Incorrect API key provided.");
});

for (const signal of ["SIGTERM", "SIGKILL"] as const) {
  test(`a restart by ${signal} ends the answer clearly, and the chat goes on`, async ({
    page,
    server,
    model,
    chat,
  }) => {
    const reply = await chat.ask("Hello");
    reply.say("Half an ans");
    await expect(chat.turns).toContainText("Half an ans");

    await server.restart(signal);
    await expect(chat.turns).toContainText("The server stopped before", { timeout: 60_000 });
    await expect(chat.turns.getByText("Half an ans")).toHaveText("Half an ans");

    await page.reload();
    await expect(chat.turns).toContainText("The server stopped before");
    // A killed server had no chance to store the reply that it was writing.
    if (signal === "SIGTERM") await expect(chat.turns).toContainText("Half an ans");
    model.script(says("A whole answer."));
    await page.getByRole("button", { name: "Send again" }).click();
    await expect(chat.turns.last()).toContainText("A whole answer.");
  });
}

test("a model's HTML stays text, unsafe links are dropped and images wait for a click", async ({
  page,
  model,
  chat,
}) => {
  const fetched: string[] = [];
  await page.route("https://images.example/**", (route) => {
    fetched.push(route.request().url());
    return route.fulfill({
      contentType: "image/svg+xml",
      body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    });
  });
  const markdown = [
    '<img src="https://images.example/raw.svg"> <script>document.title = "ran"</script>',
    "[script](javascript:alert(1)) [data](data:text/html,hi) [file](file:///notes) [inside](/people)",
    "[docs](https://docs.example/start)",
    "![A chart](https://images.example/chart.svg)",
  ];
  model.script(says(markdown.join("\n\n")));
  await chat.send("Hello");
  await chat.expectEnded();

  const link = chat.turns.getByRole("link");
  await expect(link).toHaveText(["docs"]);
  await expect(link).toHaveAttribute("rel", "noreferrer");
  await expect(chat.turns).toContainText("<script>");
  await expect(chat.turns.locator("img, script")).toHaveCount(0);
  expect(fetched).toEqual([]);

  await page.getByRole("button", { name: "Load image from images.example" }).click();
  await expect(page.getByRole("img", { name: "A chart" })).toHaveJSProperty("naturalWidth", 9);
  expect(fetched).toEqual(["https://images.example/chart.svg"]);
});

test("the transcript follows the answer until the reader scrolls up", async ({ page, chat }) => {
  const reply = await chat.ask("Write a lot");
  reply.say(`${"A paragraph.\n\n".repeat(60)}First end.\n\n`);
  await expect(page.getByText("First end.")).toBeInViewport();

  await chat.transcript.hover();
  await page.mouse.wheel(0, -5000);
  await expect(chat.turns.getByText("Write a lot")).toBeInViewport();
  reply.say("Second end.\n\n");
  await expect(page.getByText("Second end.")).toBeAttached();
  await expect(chat.turns.getByText("Write a lot")).toBeInViewport();

  await page.getByRole("button", { name: "Jump to the latest message" }).click();
  reply.say(`${"A paragraph.\n\n".repeat(30)}Third end.`);
  reply.finish();
  await expect(page.getByText("Third end.")).toBeInViewport();
});
