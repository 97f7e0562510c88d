import type { Page } from "@playwright/test";
import { held, type HeldStep, type ModelServer } from "./testkit.ts";
import { type Api, test as base, expect } from "./fixtures.ts";

export async function createAgent(api: Api, input: object): Promise<string> {
  const { createAgent } = await api(
    "mutation ($input: CreateAgentInput!) { createAgent(input: $input) { id } }",
    { input },
  );
  return createAgent.id;
}

export async function createProvider(api: Api, input: object): Promise<void> {
  await api("mutation ($input: CreateProviderInput!) { createProvider(input: $input) { id } }", {
    input,
  });
}

function chatPage(page: Page, model: ModelServer, agentId: string) {
  const composer = page.getByRole("textbox", { name: "Message" });
  const turns = page.getByRole("article");

  async function send(text: string): Promise<void> {
    await composer.fill(text);
    await expect(page.getByRole("button", { name: "Send", exact: true })).toBeEnabled();
    await composer.press("Enter");
  }

  return {
    agentId,
    composer,
    turns,
    transcript: page.getByRole("log"),
    send,
    /** Sends, and gives the test the model's reply to write. */
    async ask(text: string): Promise<HeldStep> {
      const reply = held();
      model.script(reply);
      await send(text);
      await reply.started;
      return reply;
    },
    async expectEnded(count = 1): Promise<void> {
      await expect(turns.and(page.locator("[aria-busy=false]"))).toHaveCount(count);
    },
  };
}

/** Opens a new chat with the agent "Support", whose model is the scripted one. */
export const test = base.extend<{ chat: ReturnType<typeof chatPage> }>({
  chat: async ({ page, api, model }, provide) => {
    await createProvider(api, { name: "local", baseUrl: model.baseUrl, models: model.models });
    const agentId = await createAgent(api, { name: "Support" });
    await page.goto(`/chat?agent=${agentId}`);
    await provide(chatPage(page, model, agentId));
  },
});
