import { calls, fails, says, type Step } from "./testkit.ts";
import { createAgent, createProvider } from "./chat-page.ts";
import { expect, expectSoundLayout, test } from "./fixtures.ts";

const callsOfferedTool: Step = {
  play: (request, response) =>
    calls({ name: request.tools![0]!.function.name, arguments: {} }).play(request, response),
};

test("an admin adds a provider, tests it, and its first model becomes the default", async ({
  page,
  model,
}) => {
  model.models = ["large", "small", "embedding"];
  await page.goto("/models");
  await expect(page.getByRole("combobox", { name: "Default model" })).toHaveValue(
    "Rehearsal, not an AI",
  );
  await expect(page.getByText("The first model that you add becomes the default.")).toBeVisible();
  await expectSoundLayout(page);

  await page.getByRole("button", { name: "Add provider" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "OpenAI" }).click();
  await expect(dialog.getByLabel("Address")).toHaveValue("https://api.openai.com/v1");
  await dialog.getByLabel("Name").fill("local");
  await dialog.getByLabel("Address").fill(model.baseUrl);
  await dialog.getByLabel("API key").fill("test-key");

  await dialog.getByRole("button", { name: "Fetch list" }).click();
  await expect(dialog.getByText("Found 3 models.")).toBeVisible();
  await page.keyboard.type("sma");
  await expect(page.getByRole("option")).toHaveText(["small"]);
  await page.getByRole("option").click();
  await page.keyboard.type("typed-by-hand");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");

  const testButton = dialog.getByRole("button", { name: "Test connection" });
  model.script(fails(401));
  await testButton.click();
  await expect(dialog.getByText("Did not answer")).toBeVisible();
  model.script(says("I have no tools."));
  await testButton.click();
  await expect(dialog.getByText(/Answered in \d+ ms/)).toBeVisible();
  await expect(dialog.getByText("Did not call a tool", { exact: true })).toBeVisible();
  model.script(callsOfferedTool);
  await testButton.click();
  await expect(dialog.getByText("Called a tool")).toBeVisible();
  await expectSoundLayout(page);

  await dialog.getByRole("button", { name: "Add provider" }).click();
  await expect(page.getByText("small is now the default model.")).toBeVisible();
  const defaultModel = page.getByRole("combobox", { name: "Default model" });
  await expect(defaultModel).toHaveValue("local / small");
  await defaultModel.click();
  await page.getByRole("option", { name: "typed-by-hand" }).click();
  await expect(page.getByText("The default model is changed.")).toBeVisible();
  await page.reload();
  await expect(defaultModel).toHaveValue("local / typed-by-hand");
  await expectSoundLayout(page);
});

test("a stored key is used but never shown, and can be removed", async ({ page, api, model }) => {
  await createProvider(api, {
    name: "local",
    baseUrl: model.baseUrl,
    apiKey: "test-key",
    models: ["small"],
  });
  await page.goto("/models");
  await page.getByRole("button", { name: "Edit local" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("API key")).toHaveValue("");
  model.script(callsOfferedTool);
  await dialog.getByRole("button", { name: "Test connection" }).click();
  await expect(dialog.getByText("Called a tool")).toBeVisible();
  expect(model.requests[0]!.headers.authorization).toBe("Bearer test-key");

  await dialog.getByLabel("Name").fill("renamed");
  await dialog.getByRole("button", { name: "Save" }).click();
  const row = page.getByRole("group", { name: "renamed" });
  await expect(row).toContainText("Key stored");

  await page.getByRole("button", { name: "Edit renamed" }).click();
  await dialog.getByLabel("Remove the stored key").check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(row).toContainText("No key");

  await page.getByRole("button", { name: "Delete renamed" }).click();
  await dialog.getByRole("button", { name: "Delete" }).click();
  await expect(row).toBeHidden();
  await expect(page.getByRole("combobox", { name: "Default model" })).toHaveValue(
    "Rehearsal, not an AI",
  );
});

test("a bad address is blamed, and a closed dialog keeps what was typed", async ({ page }) => {
  await page.goto("/models");
  await page.getByRole("button", { name: "Add provider" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("local");
  await dialog.getByLabel("Address").fill("not an address");
  await page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Address")).toHaveAttribute("aria-invalid", "true");
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await page.getByRole("button", { name: "Add provider" }).click();
  await expect(dialog.getByLabel("Name")).toHaveValue("local");
});

test("with the master switch off, a message is refused and its draft kept", async ({
  page,
  api,
}) => {
  const agentId = await createAgent(api, { name: "Support" });
  await page.goto("/models");
  await page.getByRole("switch", { name: "Allow AI" }).press("Space");
  await expect(page.getByText("No agent answers until you switch it on.")).toBeVisible();

  await page.goto(`/chat?agent=${agentId}`);
  await page.getByRole("textbox", { name: "Message" }).fill("Hello");
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.getByRole("alert")).toContainText(/off/);
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue("Hello");
});

test("an admin tunes a model, and chooses a fallback and an embedding model", async ({
  page,
  api,
  model,
}) => {
  await createProvider(api, { name: "local", baseUrl: model.baseUrl, models: ["large", "small"] });
  await page.goto("/models");
  await page.getByRole("button", { name: "Model settings of local" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Context window").fill("32000");
  await dialog.getByLabel("Use the fallback for agents that chose it").check();
  await dialog.getByLabel("Model", { exact: true }).selectOption("small");
  await expect(dialog.getByLabel("Context window")).toHaveValue("");
  await dialog.getByRole("button", { name: "Request format" }).click();
  await dialog.getByLabel("API").selectOption("/responses");
  await dialog.getByLabel("Extra fields").fill('{ "stream": false }');
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog.getByText('Cadre sets "stream" for small itself.')).toBeVisible();
  await expectSoundLayout(page);
  await dialog.getByLabel("Extra fields").fill('{ "top_k": 3 }');
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The model settings are saved.")).toBeVisible();

  await page.getByRole("button", { name: "Fallback and embedding models" }).click();
  await page.getByRole("combobox", { name: "Fallback model" }).click();
  await page.getByRole("option", { name: "local / small" }).click();
  await expect(page.getByText("The fallback model is changed.")).toBeVisible();
  await page.getByRole("textbox", { name: "Embedding model" }).fill("local/vectors");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Saved. It answers with 64 dimensions.")).toBeVisible();
  await expectSoundLayout(page);

  const { providers, aiSettings } = await api(`{
    providers { settings { model contextWindow wire fallsBack extraBody } }
    aiSettings { fallbackModel { reference } embeddingModel }
  }`);
  expect(providers[1].settings).toEqual([
    { model: "large", contextWindow: 32_000, wire: null, fallsBack: true, extraBody: null },
    {
      model: "small",
      contextWindow: null,
      wire: "RESPONSES",
      fallsBack: null,
      extraBody: { top_k: 3 },
    },
  ]);
  expect(aiSettings).toEqual({
    fallbackModel: { reference: "local/small" },
    embeddingModel: "local/vectors",
  });
});
