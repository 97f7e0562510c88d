import type { Locator, Page } from "@playwright/test";
import { type Api, expect } from "./fixtures.ts";
import { button } from "./things.ts";

export async function pick(page: Page, picker: string, name: string): Promise<void> {
  await page.getByRole("combobox", { name: picker }).fill(name);
  await page.getByRole("option", { name }).click();
}

export function willRun(page: Page, part: string): Locator {
  return page.getByRole("tabpanel", { name: "What will run" }).getByRole("group", { name: part });
}

export function withSkills(ids: string[]): object {
  return { context: { skills: { set: ids } } };
}

/** Moves an item one place, listening as someone with a screen reader would. */
export async function reorderByKeyboard(
  page: Page,
  name: string,
  key: string,
  place: string,
): Promise<void> {
  await expect(button(page, `Reorder ${name}`)).toBeEnabled();
  await button(page, `Reorder ${name}`).press("Space");
  await expect(page.getByText(`${name} is at position`)).toBeAttached();
  await page.keyboard.press(key);
  await expect(page.getByText(`${name} is at position ${place}.`)).toBeAttached();
  await page.keyboard.press("Space");
  await expect(page.getByText(`Dropped ${name} at position ${place}.`)).toBeAttached();
}

/** A private service with three tools. Its description is given, so nothing is asked of `url`. */
export async function createTracker(api: Api, url: string): Promise<string> {
  const operation = (operationId: string, summary: string): object => ({ operationId, summary });
  const descriptionText = JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Tracker", version: "1" },
    paths: {
      "/tickets": {
        get: operation("list_tickets", "Lists the open tickets."),
        delete: operation("delete_ticket", "Deletes a ticket."),
      },
      "/refunds": { post: operation("refund_payment", "Refunds a customer's payment.") },
    },
  });
  const operations = ["GET /tickets", "DELETE /tickets", "POST /refunds"];
  const { createMcpServer } = await api(
    "mutation ($input: CreateMcpServerInput!) { createMcpServer(input: $input) { id } }",
    { input: { name: "tracker", transport: "OPENAPI", url, descriptionText, operations } },
  );
  return createMcpServer.id;
}
