import type { Page } from "@playwright/test";
import { act, expect, expectSoundLayout, expectView, test } from "./fixtures.ts";
import { ECHO, WHOAMI, startMcpServer } from "./testkit.ts";
import { field } from "./things.ts";

const button = (within: Pick<Page, "getByRole">, name: string) =>
  within.getByRole("button", { name, exact: true });
const row = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const tool = (page: Page, name: string) =>
  page.getByRole("region", { name: "Tools" }).getByRole("listitem").filter({ hasText: name });

test("a pasted snippet becomes a server that each person connects to with their own key", async ({
  page,
  api,
  addPerson,
}) => {
  await using desk = await startMcpServer({
    keys: { "Bearer first-key": "admin", "Bearer second-key": "member" },
  });
  const mcpServers = {
    desk: { url: desk.url, headers: { Authorization: "Bearer ${DESK_KEY}" } },
    files: { command: "file-server", args: ["--root", "/shared files"] },
  };
  await page.goto("/servers");
  await page.getByRole("link", { name: "Add server" }).click();
  await field(page, "Address or snippet").fill("{ broken");
  await expect(page.getByText("This is not valid JSON")).toBeVisible();
  await field(page, "Address or snippet").fill(JSON.stringify({ mcpServers }, null, 2));
  const command = page.getByRole("region", { name: "files" });
  await expect(command).toContainText('file-server --root "/shared files"');
  await expect(button(command, "Run and add")).toBeEnabled();
  const entry = page.getByRole("region", { name: "desk" });
  await entry.getByLabel("DESK_KEY").fill("first-key");
  await entry.getByLabel("Each person connects their own account").check();
  await expectSoundLayout(page);
  await button(entry, "Add").click();
  await entry.getByRole("link", { name: "Open" }).click();

  await expect(row(page, "Status")).toContainText("Ready");
  await expect(tool(page, "echo")).toContainText("May change");
  await page.getByRole("switch", { name: "Trusted" }).check();
  await button(page, "Save").click();
  await expect(tool(page, "echo")).toContainText("Reads");
  desk.tools = [ECHO, WHOAMI, { name: "reopen", description: "Reopens a ticket." }];
  await button(page, "Refresh").click();
  await expect(tool(page, "reopen")).toContainText("Reopens a ticket.");
  await field(page, "Address").fill(desk.url.replace("127.0.0.1", "localhost"));
  await expect(page.getByText("Saving erases its stored credentials")).toBeVisible();
  await expectSoundLayout(page);
  const kept = await page.evaluate(() => JSON.stringify(localStorage) + document.body.innerHTML);
  expect(kept).not.toContain("first-key");
  await button(page, "Discard").click();

  const id = page.url().split("/").at(-1);
  const member = await addPerson("member", "member");
  await api("mutation ($id: ID!) { setVisibility(resourceId: $id, visibility: PUBLIC) { id } }", {
    id,
  });
  await member.page.goto(`/servers/${id}`);
  await expect(row(member.page, "Status")).toContainText("Not connected");
  await expect(tool(member.page, "whoami")).toHaveText("whoami");
  await button(member.page, "Connect").click();
  const dialog = member.page.getByRole("dialog");
  await dialog.getByLabel("Authorization").fill("Bearer mistyped");
  await button(dialog, "Connect").click();
  await expect(dialog).toContainText("did not accept these");
  await dialog.getByLabel("Authorization").fill("Bearer second-key");
  await button(dialog, "Connect").click();
  await expect(row(member.page, "Status")).toContainText("Ready");
  await expect(tool(member.page, "whoami")).toContainText("May change");

  // A member's own server may not be on this machine, and its page says so.
  await member.page.goto("/servers/new");
  await field(member.page, "Address or snippet").fill(desk.url);
  await button(member.page, "Add").click();
  await expect(row(member.page, "Status")).toContainText("not a public address");
  await expect(row(member.page, "Status")).toContainText("Failing");

  await page.goto("/servers");
  await expect(page.getByRole("listitem").filter({ hasText: "desk" })).toContainText("3 tools");
  await expectSoundLayout(page);
});

test("a server is connected by OAuth, and a large service gives the chosen operations", async ({
  page,
}) => {
  await using notes = await startMcpServer({ oauth: true });
  await page.goto("/servers/new");
  await field(page, "Address or snippet").fill(notes.url);
  await field(page, "Name").fill("notes");
  await button(page, "Add").click();
  await expectView(page, "notes");
  await button(page, "Set up").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("OAuth", { exact: true }).click();
  await expect(dialog.getByLabel("Each person connects their own account")).toBeChecked();
  await button(dialog, "OAuth client").click();
  await expectSoundLayout(page);
  await button(dialog, "Save").click();
  const opening = page.context().waitForEvent("page");
  await button(page, "Connect").click();
  const signIn = await opening;
  await expect(row(page, "Status")).toContainText("Ready");
  await expect(tool(page, "whoami")).toBeVisible();
  await expect.poll(() => signIn.isClosed()).toBe(true);
  await button(page, "Disconnect").click();
  await button(dialog, "Disconnect").click();
  await expect(row(page, "Status")).toContainText("Not connected");
  await page.goto(`/servers/callback?code=1&state=${page.url().split("/").at(-1)}.stale`);
  await expect(page.getByText("Connect again")).toBeVisible();

  const paths = Array.from({ length: 500 }, (_, shelf) => [
    `/shelves/${shelf}/books`,
    { get: { summary: `List shelf ${shelf}` }, delete: { summary: `Clear shelf ${shelf}` } },
  ]);
  const description = {
    openapi: "3.1.0",
    info: { title: "Library" },
    servers: [{ url: notes.url }],
    paths: { ...Object.fromEntries(paths), "/covers": { $ref: "covers.yaml" } },
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
  };
  await page.goto("/servers/new");
  await page.getByRole("tab", { name: "OpenAPI service" }).click();
  await field(page, "OpenAPI description").fill('swagger: "2.0"');
  await button(page, "Read description").click();
  await expect(page.getByRole("alert")).toContainText("Convert it to OpenAPI 3");
  const buffer = Buffer.from(JSON.stringify(description));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "library.json", mimeType: "application/json", buffer });
  await button(page, "Read description").click();
  await expect(page.getByLabel("Choose all 1,000")).toBeVisible();
  await button(page, "Left out (1)").click();
  await expect(page.getByText("never fetched")).toBeVisible();
  await page.getByLabel("Search operations").fill("shelf 499");
  await page.getByLabel("Choose all 2").check();
  await expect(field(page, "Name 1")).toHaveValue("X-Key");
  await page.getByLabel("Value 1").fill("library-key");
  await expectSoundLayout(page);
  await button(page, "Add server").click();

  await expectView(page, "Library");
  await expect(row(page, "Status")).toContainText("Ready");
  await expect(tool(page, "Clear shelf 499")).toContainText("May change");
  await page.getByRole("checkbox", { name: "GET /shelves/0/books" }).check();
  await button(page, "Save").click();
  await expect(tool(page, "List shelf 0")).toContainText("Reads");
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toContainText("GET /shelves/0/books");
  await button(page.getByRole("dialog"), "Close").click();
  await act(page, "Library", "Duplicate");
  await expect(row(page, "Status")).toContainText("Not connected");
});
