import { mkdir, truncate, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Locator, Page, Request } from "@playwright/test";
import { pick, willRun } from "./agent-page.ts";
import { admin, expect, expectSoundLayout, expectView, test } from "./fixtures.ts";
import { button, choose, createAgent, createSkill } from "./things.ts";

function rowsOf(page: Page): Locator {
  return page.getByRole("main").getByRole("listitem");
}

function link(page: Page, name: string): Locator {
  return page.getByRole("main").getByRole("link", { name, exact: true });
}

async function write(path: string, text: string): Promise<string> {
  const file = test.info().outputPath(path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
  return file;
}

function skillFile(name: string, body = "Be brief."): string {
  return `---\nname: ${name}\ndescription: About ${name}\nlicense: MIT\n---\n${body}\n`;
}

/** Drags files and folders in from outside the browser. */
async function drop(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 700, y: 500, data: { items: [], files, dragOperationsMask: 1 } };
  await session.send("Input.dispatchDragEvent", { type: "dragEnter", ...drag });
  await expect(page.getByText("Drop to import")).toBeVisible();
  await session.send("Input.dispatchDragEvent", { type: "drop", ...drag });
}

async function chooseFiles(page: Page, label: string, paths: string[]): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(paths);
}

/** Ends the sign-in as this request leaves. Any sooner, another one could open the dialog first. */
async function expireAt(page: Page, picks: (request: Request) => boolean): Promise<void> {
  let expired = false;
  await page.route("**", async (route) => {
    if (!expired && picks(route.request())) {
      expired = true;
      await page.context().clearCookies();
    }
    await route.fallback();
  });
}

async function signInAgain(page: Page): Promise<void> {
  const dialog = page.getByRole("dialog", { name: "Sign in again" });
  await dialog.getByRole("textbox", { name: "Password" }).fill(admin.password);
  await button(dialog, "Sign in").click();
  await expect(dialog).toBeHidden();
}

test("a template is installed, previewed, given to an agent and used in a chat", async ({
  page,
  api,
}) => {
  await createAgent(api, "Support", { context: { skills: { reset: "NONE" } } });
  await page.goto("/skills");
  await expect(page.getByText("No skills yet")).toBeVisible();
  await link(page, "From template").last().click();
  await expect(rowsOf(page).filter({ hasText: "ai-agent-paper-hunter" })).toContainText(
    /Strict.*3 resources.*topic, months.*search_arxiv/,
  );
  await expectSoundLayout(page);

  await button(page, "Read Meeting notes").click();
  await expect(page.getByRole("dialog")).toContainText("minutes for {{ audience }}");
  await button(page.getByRole("dialog"), "Install Meeting notes").click();
  const preview = page.getByRole("region", { name: "Preview" });
  await preview.getByRole("textbox", { name: /audience/i }).fill("the board");
  await expect(preview).toContainText("minutes for the board.");

  await button(page, "Give to an agent").click();
  await button(page, "Add to Support").click();
  await page.getByRole("link", { name: "Chat with Support" }).click();
  await page.getByRole("textbox", { name: "Message" }).fill("Write the meeting notes");
  await button(page, "Send").click();
  const turn = page.getByRole("article");
  await expect(turn.getByText("Used skill meeting-notes")).toBeVisible();
  await expect(turn).toContainText("minutes for colleagues who were not there");
});

test("the grid is paged, searched and filtered from its address", async ({ page, api }) => {
  const id = await createSkill(api, "refunds", { displayName: "Refund policy", category: "Sales" });
  for (let count = 1; count < 50; count++) await createSkill(api, `filler-${count}`);
  await page.goto("/skills");
  const cards = rowsOf(page);
  await expect(cards).toHaveCount(48);
  await button(page, "Next").click();
  await expect(cards).toHaveCount(2);

  await page.keyboard.press("/");
  await page.keyboard.type("refund");
  await expect(cards).toHaveText([/^Refund policy refunds/]);
  await page.getByRole("switch", { name: "Enable refunds" }).click();
  const read = () => api("query ($id: ID!) { skill(id: $id) { enabled } }", { id });
  await expect.poll(read).toEqual({ skill: { enabled: false } });
  await page.getByRole("searchbox").fill("nothing like it");
  await button(page, "Clear search").click();
  await expect(page.getByText("of 50")).toBeVisible();

  await page.getByLabel("On or off").selectOption("Enabled");
  await expect(page.getByText("of 49")).toBeVisible();
  await page.getByLabel("Category").selectOption("Sales");
  await expect(page.getByText("No skill fits these filters")).toBeVisible();
  await page.getByLabel("On or off").selectOption("Disabled");
  await button(page, "Mine").click();
  await expect(page).toHaveURL(/mine=true/);
  await page.reload();
  await expect(cards).toHaveText([/refunds/]);
  await expect(button(page, "Mine")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Visibility").selectOption("Public");
  await link(page, "Clear filters").click();
  await expect(page.getByText("of 50")).toBeVisible();
});

test("missing tools and expansion that is off show before a run", async ({ page, api }) => {
  const resources = [{ type: "INLINE", title: "Rates", ref: "2%", lazy: true }];
  const strict = { enforcement: "STRICT", requiredTools: ["pay", "refund"], resources };
  const ids = [
    await createSkill(api, "payments", strict),
    await createSkill(api, "mail", { requiredTools: ["send_mail"] }),
  ];
  const agentId = await createAgent(api, "Support", {
    context: { skills: { set: ids }, preloadSkills: { set: [ids[1]] } },
  });
  await page.goto("/skills");
  await pick(page, "Check tools against an agent", "Support");
  await expect(rowsOf(page).filter({ hasText: "mail" })).toContainText("1 missingsend_mail");
  await button(page, "Strict").click();
  await expect(rowsOf(page)).toHaveText([/Private.*Strict.*1 resource.*2 missing.*pay, refund/]);
  await expectSoundLayout(page);

  await link(page, "payments").click();
  await expect(page.getByRole("note")).toContainText("none of your tools is named pay, refund.");

  await page.goto("/models");
  await page.getByRole("switch", { name: "Skill expansion" }).press("Space");
  await expect(page.getByText("None is opened or preloaded")).toBeVisible();
  await page.goto(`/agents/${agentId}`);
  await expect(willRun(page, "Missing tools")).toContainText(/without send_mail.*mail$/);
  await expect(willRun(page, "Left out")).toContainText(/Strict.*pay, refund.*payments/);
  await expect(willRun(page, "Left out")).toContainText(/skill expansion off.*mail/);
});

test("a member reads a skill in the store, installs it and takes it out", async ({
  api,
  addPerson,
}) => {
  const { page } = await addPerson("member", "member");
  await createSkill(api, "secret");
  for (const name of ["tone", "refunds"]) {
    await api("mutation ($id: ID!) { setVisibility(resourceId: $id, visibility: PUBLIC) { id } }", {
      id: await createSkill(api, name),
    });
  }
  await page.goto("/skills/store");
  await expect(rowsOf(page)).toHaveCount(2);
  await link(page, "tone").click();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("Follow tone.");
  await page.goBack();
  await expectView(page, "Skill store");

  await button(page, "Install tone").click();
  await page.getByLabel("Installed or not").selectOption("Installed");
  await expect(rowsOf(page)).toHaveText([/^toneInstalled/]);
  await expectSoundLayout(page);
  await button(page, "Uninstall tone").click();
  await expect(page.getByText("No skill fits these filters")).toBeVisible();
});

test("skills are dropped, reported, exported and imported again across expired sign-ins", async ({
  page,
}) => {
  for (let count = 1; count <= 110; count++) {
    await write(`team/skill-${count}/SKILL.md`, skillFile(`skill-${count}`));
  }
  await write("team/skill-1/notes/周报.md", "Notes");
  await write("team/broken/SKILL.md", "---\nname: broken\n---\n");
  const loose = await write("tone.md", skillFile("Our Tone"));
  const huge = await write("huge.zip", "");
  await truncate(huge, 300e6);
  const team = test.info().outputPath("team");
  const uploads: string[] = [];
  const isUpload = (request: Request) => request.resourceType() === "xhr";
  page.on("request", (request) => isUpload(request) && uploads.push(request.url()));

  await page.goto("/skills");
  await expect(page.getByText("No skills yet")).toBeVisible();
  await drop(page, [team, loose, huge]);
  await expect(page.getByText("111 new, 0 updated, 0 unchanged, 1 skipped")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(/huge.zip was not imported.*300 MB/);
  expect(uploads).toHaveLength(2);
  await expect(rowsOf(page)).toHaveCount(48);
  await choose(page, "Part of the report", "Skipped");
  await expect(rowsOf(page)).toHaveText([/team\/broken/]);
  await choose(page, "Part of the report", "Came in");
  await page.getByRole("searchbox").fill("skill-110");
  await expect(rowsOf(page)).toHaveText([/Licence: MIT.*New/]);
  await expectSoundLayout(page);
  await link(page, "skill-110").click();
  await expectView(page, "skill-110");
  await page.goBack();
  await button(page, "Done").click();
  await expect(page.getByText("of 111")).toBeVisible();

  await expireAt(page, (request) => request.url().endsWith("/export/skills"));
  const download = page.waitForEvent("download");
  await button(page, "Export mine").click();
  await signInAgain(page);
  const zip = test.info().outputPath("all.zip");
  await (await download).saveAs(zip);

  await link(page, "Import").click();
  await expectView(page, "Import skills");
  await expireAt(page, isUpload);
  await chooseFiles(page, "Choose files", [zip]);
  await signInAgain(page);
  await expect(page.getByText("0 new, 0 updated, 111 unchanged, 0 skipped")).toBeVisible();

  await write("team/skill-1/SKILL.md", skillFile("skill-1", "Be thorough."));
  await chooseFiles(page, "Choose a folder", [team]);
  await expect(page.getByText("0 new, 1 updated, 109 unchanged, 1 skipped")).toBeVisible();
  await button(page, "Done").click();
  const single = page.waitForEvent("download");
  await page.getByRole("searchbox", { name: "Search skills" }).fill("skill-110");
  await button(page, "Export skill-110").click();
  expect((await single).suggestedFilename()).toBe("skill-110.zip");
});

test("a skill goes to the trash and back, and is deleted only after a question", async ({
  page,
  api,
}) => {
  const id = await createSkill(api, "tone");
  await page.goto("/skills");
  const card = page.getByRole("link", { name: "tone" });
  async function act(action: string) {
    await button(page, "Actions for tone").click();
    await page.getByRole("menuitem", { name: action }).click();
  }

  await act("Move to trash");
  await expect(card).toBeHidden();
  await button(page, "Undo").click();
  await act("Move to trash");
  await expect(card).toBeHidden();
  await choose(page, "Show", "Trash");
  await button(page, "Restore").click();
  await expect(page.getByText("The trash is empty")).toBeVisible();

  await api("mutation ($id: ID!) { moveToTrash(resourceId: $id) { id } }", { id });
  await page.reload();
  await act("Delete for good");
  await button(page.getByRole("dialog"), "Delete for good").click();
  await expect(page.getByText("The trash is empty")).toBeVisible();
  await page.goto(`/skills/${id}`);
  await expect(page.getByText("It was deleted, or it is not shared with you.")).toBeVisible();
});
