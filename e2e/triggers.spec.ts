import { expect, expectSoundLayout, test } from "./fixtures.ts";
import { calls, fails, says, stalls, type Step } from "./testkit.ts";
import { button, createAgent, createSkill, expectSaved, field } from "./things.ts";

const VAGUE = "Helps with meetings.";
const CLEAR = "Writes minutes from a transcript. Not for booking a meeting.";

/** Goes by the word "meeting" until the description tells it better. */
const chooses: Step = {
  play(request, response) {
    const [prompt, asked] = request.messages.map(({ content }) => String(content));
    const picks = (name: string) => calls({ name: "expand_skill", arguments: { name } });
    const fits = prompt!.includes(CLEAR) ? /Sum up|agreed/ : /meeting/;
    const otherwise = asked!.includes("Book") ? picks("calendar") : says("Here you are.");
    return (fits.test(asked!) ? picks("minutes") : otherwise).play(request, response);
  },
};

test("an author compares two descriptions and takes the better one", async ({
  page,
  api,
  model,
}) => {
  const id = await createSkill(api, "minutes", { description: VAGUE });
  await createSkill(api, "calendar");
  await createAgent(api, "Secretary");
  await api("mutation ($input: CreateProviderInput!) { createProvider(input: $input) { id } }", {
    input: { name: "Scripted", baseUrl: model.baseUrl, models: model.models },
  });
  const status = page.getByRole("region", { name: "Test" }).getByRole("status");
  const cellsOf = (table: string, row: string) =>
    page.getByRole("table", { name: table }).getByRole("row", { name: row }).getByRole("cell");

  await page.goto(`/skills/${id}/triggers`);
  await expect(button(page, "Run")).toBeDisabled();
  await field(page, "Should pick").fill("Sum up this meeting\n\nWho agreed to do what?");
  await field(page, "Should not pick").fill("Book a meeting for Friday\n把这封邮件译成英文");
  await field(page, "Description B").fill(CLEAR);
  await page.reload();
  await expect(page.getByText("8 model calls")).toBeVisible();

  model.script(...Array.from({ length: 8 }, () => chooses));
  await button(page, "Run").click();
  await expect(status).toContainText("Finished · Scripted/test-model · 1 other skill");
  await expect(cellsOf("Hit rate", "Should pick")).toHaveText([/^50%/, /^100%/]);
  await expect(cellsOf("Hit rate", "Should not pick")).toHaveText([/^50%/, /^0%/]);
  await expect(cellsOf("Should not pick", "Book a meeting")).toHaveText([
    /A and B differ/,
    "Picked",
    /Not picked.*Chose calendar/,
  ]);
  await expectSoundLayout(page);
  await page.getByLabel("Only requests that went wrong (2)").check();
  await expect(cellsOf("Should pick", "Sum up")).toHaveCount(0);

  await button(page, "Use description B").click();
  await expect(field(page, "Description A")).toHaveValue(CLEAR);
  await expect(field(page, "Description B")).toHaveValue(VAGUE);
  await expect(cellsOf("Hit rate", "Should pick")).toHaveText([/^100%/, /^50%/]);
  await button(page, "Save").click();
  await expectSaved(page);
  const { skill } = await api(`{ skill(id: "${id}") { description triggerCases { shouldPick } } }`);
  expect(skill).toEqual({
    description: CLEAR,
    triggerCases: [true, true, false, false].map((shouldPick) => ({ shouldPick })),
  });

  model.script(fails(500), stalls(), stalls(), stalls(), stalls());
  await button(page, "Run").click();
  await expect(page.getByText("1 call failed and is not counted.")).toBeVisible();
  await expect.poll(() => model.requests).toHaveLength(13);
  await button(page, "Stop").click();
  await expect(status).toContainText("Stopped after 1 of 8");
  const aborted = await Promise.all(model.requests.slice(9).map(({ closed }) => closed));
  expect(aborted).toEqual([true, true, true, true]);

  await page.getByRole("combobox", { name: "Agent" }).fill("secr");
  await page.getByRole("option", { name: "Secretary" }).click();
  await page.getByRole("combobox", { name: "Model" }).click();
  await page.getByRole("option", { name: /^Rehearsal/ }).click();
  await button(page, "Run").click();
  await expect(status).toContainText("Finished");
  await expect(page.getByRole("note")).toContainText("Rehearsal is not an AI");

  await api("mutation { updateAiSettings(input: { skillExpansion: false }) { enabled } }");
  await button(page, "Run").click();
  await expect(page.getByText("An admin has switched skill expansion off.")).toBeVisible();
  await expect(button(page, "Run")).toBeEnabled();
});
