import { readFile } from "node:fs/promises";
import { test } from "./chat-page.ts";
import { act, expect, expectSoundLayout } from "./fixtures.ts";
import { holdAnswers, operation } from "./network.ts";
import { says } from "./testkit.ts";

test("a long conversation is read from its end, branched, searched and exported", async ({
  page,
  api,
  model,
  chat,
}) => {
  const button = (name: string, turn = chat.turns.last()) => turn.getByRole("button", { name });
  const editor = page.getByRole("textbox", { name: "Edited text" });
  const turnOf = (text: string) => chat.turns.filter({ hasText: text });
  let conversationId: string | undefined;
  for (let number = 1; number <= 12; number++) {
    model.script(says(`Answer ${number}.${"\n\nMore.".repeat(6)}`));
    const { sendMessage } = await api(
      "mutation ($input: SendMessageInput!) { sendMessage(input: $input) { conversationId } }",
      {
        input: {
          agentId: chat.agentId,
          conversationId,
          text: number === 2 ? "About walruses?" : `Question ${number}?`,
        },
      },
    );
    conversationId = sendMessage.conversationId;
    const status = () =>
      api("query ($id: ID!) { conversation(id: $id) { lastRun { status } } }", {
        id: conversationId,
      });
    await expect
      .poll(status, { intervals: [20] })
      .toEqual({ conversation: { lastRun: { status: "DONE" } } });
  }

  await test.step("earlier turns come as one scrolls, and nothing moves", async () => {
    await page.goto(`/chat/${conversationId}`);
    // As a paragraph, it has the height that it will keep.
    await expect(page.getByRole("paragraph").getByText("Answer 12.")).toBeInViewport();
    await expect(chat.turns).toHaveCount(8);
    const earlier = await holdAnswers(page, operation("Messages"));
    await chat.transcript.evaluate((pane) => pane.scrollTo(0, 0));
    await earlier.reached;
    const before = await page.getByText("Question 5?").boundingBox();
    earlier.release();
    await expect(chat.turns).toHaveCount(12);
    expect((await page.getByText("Question 5?").boundingBox())!.y).toBeCloseTo(before!.y, -0.5);
  });

  await test.step("an edit outlives Escape and a reload, and starts a branch", async () => {
    await button("Edit message", turnOf("About walruses?")).click();
    await editor.fill("About seals?");
    await editor.press("Escape");
    await expect(button("Edit message", turnOf("About walruses?"))).toBeFocused();
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(editor).toHaveValue("About seals?");
    await page.reload();
    await page.getByRole("button", { name: "Go to the edit" }).click();
    await expect(editor).toBeInViewport();
    await expectSoundLayout(page);
    model.script(says("Seals bark."));
    await editor.press("Enter");
    await chat.expectEnded(2);
    await expect(chat.turns.last()).toContainText(/About seals\?.*2 of 2.*Seals bark\./);
  });

  await test.step("a retry is a third version, and the arrows move between them", async () => {
    // The reading that follows an answer is still on its way when the branch changes.
    let readings = 0;
    const late = await holdAnswers(
      page,
      (request) => operation("Messages")(request) && readings++ === 0,
    );
    model.script(says("Seals swim."));
    await button("Retry this answer").click();
    await expect(chat.turns.last()).toContainText(/About seals\?.*3 of 3.*Seals swim\./);
    await chat.expectEnded(2);
    expect(JSON.stringify(model.requests.at(-1)!.body.messages)).not.toMatch(/walruses|bark/);
    await late.reached;
    await button("Previous version").click();
    await expect(chat.turns.last()).toContainText(/2 of 3.*Seals bark\./);
    late.release();
    await expect(button("Previous version")).toBeFocused();
  });

  await test.step("a match opens on its own branch, which is then the one exported", async () => {
    await page.getByRole("searchbox").fill("walrus");
    await page
      .getByRole("navigation", { name: "Conversations" })
      .locator("mark", { hasText: "walruses" })
      .click();
    await expect(turnOf("About walruses?")).toBeFocused();
    await expect(turnOf("About walruses?").getByText("1 of 3")).toBeInViewport();
    await expect(chat.turns).toHaveCount(12);
    await expectSoundLayout(page);

    await page.getByRole("searchbox").fill("narwhal");
    await expect(page.getByRole("navigation").getByText("narwhal")).toBeVisible();
    const saved = page.waitForEvent("download");
    await act(page, "Question 1?", "Export to Markdown");
    const markdown = await readFile(await (await saved).path(), "utf8");
    expect(markdown).toMatch(/About walruses\?.*Answer 12\./s);
    expect(markdown).not.toContain("seals");
  });
});
