import type { Page } from "@playwright/test";
import { says } from "./testkit.ts";
import { test } from "./chat-page.ts";
import { expect, expectSoundLayout } from "./fixtures.ts";

async function act(page: Page, title: string, action: string): Promise<void> {
  await page
    .getByRole("navigation")
    .getByRole("button", { name: `Actions for ${title}` })
    .click();
  await page.getByRole("menuitem", { name: action }).click();
}

test("conversations are searched, renamed, trashed, restored and deleted", async ({
  page,
  model,
  chat,
}) => {
  model.script(says("Tasty."), says("Tasty."));
  await chat.send("Apples");
  await chat.expectEnded();
  await page.getByRole("link", { name: "New chat" }).click();
  await expect(page.getByText("Chat with Support"), "the latest agent is suggested").toBeVisible();
  await chat.send("Pears");
  await chat.expectEnded();
  const pears = page.url();
  const rows = page.getByRole("navigation").getByRole("link").filter({ hasText: "Support" });
  await expect(rows).toHaveText([/Pears/, /Apples/]);

  await page.getByRole("searchbox").fill("appl");
  await expect(rows).toHaveText([/Apples/]);
  await page.getByRole("searchbox").clear();

  await act(page, "Pears", "Rename");
  await page.getByRole("textbox", { name: "Title" }).fill("Fruit");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Fruit", level: 1 })).toBeVisible();

  await act(page, "Fruit", "Move to trash");
  await expect(rows).toHaveText([/Apples/]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(rows).toHaveCount(2);

  await act(page, "Apples", "Move to trash");
  await act(page, "Fruit", "Move to trash");
  await expect(rows).toHaveCount(0);
  await page.getByRole("link", { name: "Trash" }).click();
  await rows.filter({ hasText: "Fruit" }).click();
  await expect(chat.turns).toContainText("Tasty.");
  await expectSoundLayout(page);
  await act(page, "Apples", "Restore");
  await act(page, "Fruit", "Delete for good");
  await page.getByRole("dialog").getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("The trash is empty.")).toBeVisible();
  await page.getByRole("link", { name: "Back to conversations" }).click();
  await expect(rows).toHaveText([/Apples/]);

  await page.goto(pears);
  await expect(page.getByText("This conversation was not found")).toBeVisible();
});

test("a long list comes a page at a time, in a drawer on a phone", async ({
  page,
  api,
  model,
  chat,
}) => {
  for (let number = 1; number <= 41; number++) {
    model.script(says("Noted."));
    await api("mutation ($input: SendMessageInput!) { sendMessage(input: $input) { id } }", {
      input: { agentId: chat.agentId, text: `Note ${number}` },
    });
  }
  await expect.poll(() => model.requests.length).toBe(41);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.reload();
  await page.getByRole("button", { name: "Show conversations" }).click();
  const rows = page.getByRole("link", { name: /^Note/ });
  await expect(rows).toHaveCount(40);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(rows).toHaveCount(41);
  await rows.last().click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(chat.turns).toContainText("Noted.");
});
