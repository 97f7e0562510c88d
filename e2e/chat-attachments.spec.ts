import { readFile } from "node:fs/promises";
import { createProvider, test } from "./chat-page.ts";
import { expect, expectSoundLayout } from "./fixtures.ts";
import { fails, says, writes } from "./testkit.ts";

test("files are attached in three ways and reach the model, and a summary and a fallback are marked", async ({
  page,
  api,
  model,
  chat,
}) => {
  const send = page.getByRole("button", { name: "Send", exact: true });
  const files = page.getByRole("list", { name: "Attachments" }).getByRole("listitem");
  const lastRequest = () => JSON.stringify(model.requests.at(-1)!.body.messages);
  const hand = (type: "paste" | "drop", name: string) =>
    chat.composer.evaluate(
      (field, [type, name]) => {
        const data = new DataTransfer();
        data.items.add(new File([`Words of ${name}`], name!));
        field.dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { bubbles: true, dataTransfer: data })
            : new ClipboardEvent("paste", { bubbles: true, clipboardData: data }),
        );
      },
      [type, name],
    );

  await test.step("refusals are explained, and the rest stays in the draft", async () => {
    await expect(chat.composer).toHaveAttribute("placeholder", "Message Support");
    const picture = await page.screenshot();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Attach files" }).click();
    await (
      await chooser
    ).setFiles([
      { name: "screen.png", mimeType: "image/png", buffer: picture },
      { name: "empty.txt", mimeType: "text/plain", buffer: Buffer.alloc(0) },
      { name: "huge.pdf", mimeType: "application/pdf", buffer: Buffer.alloc(10_000_001) },
    ]);
    await expect(files).toContainText(["screen.png", "This file is empty.", "at most 10 MB"]);
    await hand("paste", "pasted.txt");
    await page.getByRole("button", { name: "Remove pasted.txt" }).waitFor();
    await expect(files).toContainText(["screen.png", "19 B", "empty.txt", "huge.pdf"]);

    // The request itself is held: one that the test fetched would lack its file.
    const upload = Promise.withResolvers<void>();
    await page.route("**/graphql", (route) => upload.promise.then(() => route.fallback()));
    await hand("drop", "dropped.txt");
    await expect(page.getByRole("progressbar", { name: "Uploading dropped.txt" })).toBeAttached();
    await expect(send).toBeDisabled();
    await expectSoundLayout(page);
    upload.resolve();
    await expect(send).toBeEnabled();
    await page.getByRole("button", { name: "Remove pasted.txt" }).click();
    await page.reload();
    await expect(files).toHaveText([/screen\.png/, /dropped\.txt/]);
  });

  await test.step("they are sent without words, and shown from storage", async () => {
    model.script(says("Both are here. ".repeat(4)));
    await send.click();
    await chat.expectEnded();
    expect(lastRequest()).toMatch(/Words of dropped\.txt.*data:image\/png;base64/);
    expect(lastRequest()).not.toContain("pasted.txt");
    await page.reload();
    await expect(files).toHaveCount(2);
    await chat.turns.scrollIntoViewIfNeeded();
    await expect(page.getByRole("img", { name: "screen.png" })).toHaveJSProperty(
      "naturalWidth",
      1440,
    );
    const saved = page.waitForEvent("download");
    await chat.turns.getByRole("link", { name: "dropped.txt" }).click();
    expect((await saved).suggestedFilename()).toBe("dropped.txt");
    expect(await readFile(await (await saved).path(), "utf8")).toBe("Words of dropped.txt");
  });

  await test.step("an edit can leave one out, and says when the fallback answered", async () => {
    await createProvider(api, { name: "spare", baseUrl: model.baseUrl, models: ["reserve"] });
    await api(
      'mutation { updateAiSettings(input: { fallbackModel: "spare/reserve" }) { __typename } }',
    );
    await page.getByRole("button", { name: "Edit message" }).click();
    await page.getByRole("button", { name: "Remove screen.png" }).click();
    model.script(fails(401), says("One is here. ".repeat(400)));
    await page.getByRole("button", { name: "Send edit" }).click();
    await expect(chat.turns).toContainText("Answered by the fallback model reserve");
    expect(lastRequest()).toContain("Words of dropped.txt");
    expect(lastRequest()).not.toContain("image/png");
  });

  await test.step("a summary is marked where it begins to count", async () => {
    const overflow = {
      error: {
        code: "context_length_exceeded",
        message: "This model's maximum context length is 4096 tokens.",
      },
    };
    // A summary may take several requests. Only the one for the answer offers tools.
    const reply = writes((stream, { tools }) => {
      if (!tools?.length) model.script(reply);
      stream.say(tools?.length ? "Go on." : "A file was shared.");
      stream.finish();
    });
    model.script(fails(400, overflow), reply);
    await chat.send("And now?");
    await expect(chat.turns.last()).toContainText("Go on.");
    await chat.expectEnded(2);
    await chat.turns.last().getByText("Earlier messages were summarised").click();
    await expect(page.getByText("A file was shared.")).toBeVisible();
    await expectSoundLayout(page);
  });
});
