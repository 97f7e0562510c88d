import type { Locator, Page } from "@playwright/test";
import { type Api, expect } from "./fixtures.ts";

export async function createSkill(api: Api, name: string, more: object = {}): Promise<string> {
  const input = { name, description: `About ${name}`, promptTemplate: `Follow ${name}.`, ...more };
  const { createSkill } = await api(
    "mutation ($input: CreateSkillInput!) { createSkill(input: $input) { id } }",
    { input },
  );
  return createSkill.id;
}

export async function createAgent(api: Api, name: string, more: object = {}): Promise<string> {
  const { createAgent } = await api(
    "mutation ($input: CreateAgentInput!) { createAgent(input: $input) { id } }",
    { input: { name, ...more } },
  );
  return createAgent.id;
}

export async function skillNamesOf(api: Api, id: string): Promise<string[]> {
  const { agent } = await api(
    "query ($id: ID!) { agent(id: $id) { context { skills { items { name } } } } }",
    { id },
  );
  return agent.context.skills.items.map(({ name }: { name: string }) => name);
}

export function field(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name, exact: true });
}

/** Checks the text of a code field, which is a text area until its editor has loaded. */
export async function expectCode(page: Page, name: string, text: string): Promise<void> {
  const read = (box: Element): string => {
    if (box instanceof HTMLTextAreaElement) return box.value;
    if (box.querySelector(".cm-placeholder")) return "";
    return [...box.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n");
  };
  await expect.poll(() => field(page, name).evaluate(read)).toBe(text);
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Picks one of a few choices that are shown side by side. */
export async function choose(page: Page, group: string, choice: string): Promise<void> {
  await page.getByRole("radiogroup", { name: group, exact: true }).getByText(choice).click();
}

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.getByRole("status").getByText("Saved", { exact: true })).toBeVisible();
}

/** Saves from the keyboard, and answers with the input that the editor sent. */
export async function save(page: Page): Promise<any> {
  const sent = page.waitForRequest(
    (request) => request.postData()?.includes("baseRevision") ?? false,
  );
  await page.keyboard.press("ControlOrMeta+s");
  return (await sent).postDataJSON().variables.input;
}
