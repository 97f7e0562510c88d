import type { Page } from "@playwright/test";
import { createProvider } from "./chat-page.ts";
import { clipboardOf, expect, expectSoundLayout, expectView, test } from "./fixtures.ts";
import { calls, says } from "./testkit.ts";
import { button, choose, createAgent, field } from "./things.ts";

const instructions = "Never promise a refund. <b>Be brief.</b>";
const comment = "It should have named the date.";

async function ask(page: Page, text: string, turns: number) {
  await field(page, "Message").fill(text);
  await button(page, "Send").click();
  await expect(button(page, "Inspect this answer")).toHaveCount(turns);
}

test("a member rates and sends an answer, and only the owner's inspector has the prompt", async ({
  api,
  model,
  addPerson,
}) => {
  await createProvider(api, { name: "local", baseUrl: model.baseUrl, models: model.models });
  const owner = await addPerson("owner", "member");
  const { page: member, id: userId } = await addPerson("member", "member");
  const orders = await createAgent(owner.api, "Orders");
  const agentId = await createAgent(owner.api, "Support", {
    context: { systemPrompt: instructions, subagents: { set: [orders] } },
  });
  for (const resourceId of [agentId, orders]) {
    await owner.api("mutation ($input: GrantAccessInput!) { grantAccess(input: $input) }", {
      input: { resourceId, userId, level: "USE" },
    });
  }
  model.script(
    says("Noted."),
    calls({ name: "call_subagent", arguments: { name: "Orders", task: "Find order 7" } }),
    says("Order 7 left on Monday."),
    says("It is on its way."),
  );
  await member.goto(`/chat?agent=${agentId}`);
  await ask(member, "A private remark", 1);
  await ask(member, "Where is my order?", 2);
  const [first, turn] = [member.getByRole("article").first(), member.getByRole("article").last()];
  const dialog = member.getByRole("dialog");

  await test.step("the member's inspector has the messages and lacks the prompt", async () => {
    await button(turn, "Inspect this answer").click();
    await expect(dialog).toContainText("The system prompt is left out");
    await expect(dialog).toContainText(model.models[0]!);
    await expect(dialog).not.toContainText("refund");
    await dialog.getByRole("tab", { name: "Messages" }).click();
    await expect(dialog.getByRole("listitem")).toHaveText([/private remark/, /Noted/, /my order/]);
    await dialog.getByRole("button", { name: "Round 2" }).click();
    await expect(dialog.getByRole("listitem").last()).toContainText("Result: call_subagent");
    await expectSoundLayout(member);
    await button(dialog, "Orders").click();
    await dialog.getByRole("tab", { name: "Messages" }).click();
    await expect(dialog.getByRole("listitem")).toHaveText([/Find order 7/]);
    await member.keyboard.press("Escape");
    await expect(button(turn, "Inspect this answer")).toBeFocused();
  });

  await test.step("a rating and an unsaved comment outlive a reload", async () => {
    await button(first, "Good answer").click();
    await expect(button(first, "Good answer")).toHaveAttribute("aria-pressed", "true");
    await button(turn, "Bad answer").click();
    await button(turn, "Comment or send").click();
    await field(member, "Comment").fill(comment);
    await member.reload();
    await expect(button(turn, "Bad answer")).toHaveAttribute("aria-pressed", "true");
    await button(turn, "Comment or send").click();
    await expect(field(member, "Comment")).toHaveValue(comment);
  });

  await button(dialog, "Send to the agent’s managers…").click();
  await expect(dialog).toContainText("It is on its way.");
  await expect(dialog).not.toContainText("private remark");
  const previewed = await dialog.getByRole("listitem").allTextContents();
  await expectSoundLayout(member);
  await button(dialog, "Send").click();
  await expect(button(turn, "Sent to the managers")).toBeFocused();

  const { page } = owner;
  await test.step("the owner reads what was previewed, and inspects it", async () => {
    await page.goto(`/agents/${agentId}`);
    await page.getByRole("link", { name: "Feedback" }).click();
    await expect(page.getByRole("definition")).toHaveText(["1", "1", "1"]);
    await choose(page, "Rating", "Good");
    await expect(page.getByText("Nothing with this rating has been sent")).toBeVisible();
    await choose(page, "Rating", "Bad");
    await expect(page.getByText(comment)).toBeVisible();
    await expectSoundLayout(page);
    await page.getByRole("link", { name: "Where is my order?" }).click();
    await expectView(page, "Feedback from member");
    await expect(page.getByRole("main").getByRole("listitem")).toHaveText(previewed);

    await button(page, "Inspect this answer").click();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await expect(page.getByRole("tabpanel")).toContainText(instructions);
    await button(page, "Copy the system prompt").click();
    await expect.poll(() => clipboardOf(page)).toBe(model.requests[1]!.body.messages[0]!.content);
    await page.getByRole("tab", { name: "Tools" }).click();
    await page.getByRole("tabpanel").getByText("call_subagent", { exact: true }).click();
    await expect(page.getByRole("tabpanel").getByText('"task": {')).toBeVisible();
    await expectSoundLayout(page);
    await page.getByRole("tab", { name: "Messages" }).click();
    await expect(page.getByRole("tabpanel")).toContainText("Left out here: 2 messages");
    await expect(page.getByRole("dialog")).not.toContainText("private remark");
  });

  await test.step("the member withdraws it and removes the rating", async () => {
    await button(turn, "Withdraw").click();
    await expect(button(turn, "Your comment")).toBeFocused();
    await page.reload();
    await expectView(page, "This feedback is not here");
    await button(turn, "Bad answer").click();
    await button(dialog, "Remove rating").click();
    await expect(button(turn, "Bad answer")).toHaveAttribute("aria-pressed", "false");
    await page.getByRole("link", { name: "All feedback" }).click();
    await expect(page.getByRole("definition")).toHaveText(["1", "0", "0"]);
    await member.goto(`/agents/${agentId}/feedback`);
    await expectView(member, "You cannot read this feedback");
  });
});
