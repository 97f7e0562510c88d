// A call that waits for the person, shown with the one that installs a skill.
import { calls, says } from "@cadre/testkit/model-server";
import { answerIn, readUntil } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, startServer, test as base } from "../../testing/fixtures.ts";

const test = base.extend<{ agent: any; skill: any }>({
  agent: async ({ owner, model }, provide) =>
    provide(await owner.createsAgent({ model: model.reference, skills: { reset: "NONE" } })),
  skill: async ({ admin }, provide) =>
    provide(await admin.createsSkill({ visibility: "PUBLIC", description: "Plans a trip." })),
});

const install = ({ name }) => ({ name: "install_skill", arguments: { name } });
const isInstalled = async (who, { id }) =>
  (await who.ask(`{ skill(id: "${id}") { installed } }`)).installed;
const toolTexts = (request) =>
  request.body.messages.filter(({ role }) => role === "tool").map(({ content }) => content);

test("nothing is installed until the person approves, and then the same stream goes on", async ({
  cadre,
  owner,
  agent,
  skill,
  model,
}) => {
  const search = { name: "search_skill_store", arguments: { query: `trip ${skill.name}` } };
  model.script(calls(install(skill), search), says("Installed."));

  const run = await owner.isAsked(agent, "Get the trip skill");

  expect(run.request).toMatchObject({ status: "PENDING", arguments: { name: skill.name } });
  expect(run.request.summary).toContain(`admin/${skill.name} to all of your runs: Plans a trip.`);
  expect(await isInstalled(owner, skill)).toBe(false);
  expect(await cadre.sql(`select status, server_id from runs where id = '${run.id}'`)).toEqual([
    { status: "WAITING", server_id: null },
  ]);
  const { conversationId } = run;
  expect((await refusalOf(owner.sends(agent, "Hm", { conversationId }))).code).toBe("CONFLICT");

  await owner.answers(run.request, "APPROVE");

  expect(answerIn(await Array.fromAsync(run.stream))).toBe("Installed.");
  expect(await isInstalled(owner, skill)).toBe(true);
  const [installed, found] = toolTexts(model.requests[1]);
  expect(installed).toMatch(/^Installed/);
  expect(JSON.parse(found)[0].name).toBe(`admin/${skill.name}`);
  expect(model.requests[1].body.messages[0].content).toContain(`<name>${skill.name}</name>`);
  expect(await cadre.stored(agent)).toMatchObject({ revision: 1 });
});

test("a run outlives the server that it began on, and its call is made once", async ({
  cadre,
  owner,
  agent,
  skill,
  model,
}) => {
  model.script(calls(install(skill)), says("Done."));
  const first = await startServer(cadre.databaseUrl);
  const run = await owner.at(first.url).isAsked(agent, "Go");
  await run.stream.return();
  await first.stop();
  await using second = await startServer(cadre.databaseUrl);
  const rest = Array.fromAsync(owner.follows(run, run.cursor));

  await Promise.all(
    [owner, owner.at(second.url)].map((tab) => tab.answers(run.request, "APPROVE")),
  );

  const events = await rest;
  expect(events.map(({ type }) => type)).toEqual(["ToolResultEvent", "TextEvent", "DoneEvent"]);
  expect(
    await cadre.sql(`select door from audit_entries
      where operation = 'skill.install' and subject_id = '${skill.id}'`),
  ).toEqual([{ door: "agent" }]);
});

test("the run goes on after its last answer, and the model reads a refusal's reason", async ({
  admin,
  owner,
  agent,
  skill,
  model,
}) => {
  const unwanted = await admin.createsSkill({ visibility: "PUBLIC" });
  model.script(calls(install(skill), install(unwanted)), says("One of two."));
  const run = await owner.isAsked(agent, "Go");
  const [{ request: second }] = await readUntil(run.stream, "RequestEvent");
  const [approved, refused] = [run.request, second].toSorted(({ arguments: { name } }) =>
    name === skill.name ? -1 : 1,
  );

  await owner.answers(refused, "REFUSE", "Not that one.");
  expect((await owner.readsRun(run)).status).toBe("WAITING");
  expect((await refusalOf(owner.answers(refused, "APPROVE"))).code).toBe("CONFLICT");
  await owner.answers(approved, "APPROVE");
  await Array.fromAsync(run.stream);

  expect(toolTexts(model.requests[1])[1]).toMatch(/refused.*Not that one\./);
  expect([await isInstalled(owner, skill), await isInstalled(owner, unwanted)]).toEqual([
    true,
    false,
  ]);
});

test("an approval is for what was shown, so a changed skill is asked about again", async ({
  admin,
  owner,
  agent,
  skill,
  model,
}) => {
  model.script(calls(install(skill)));
  const run = await owner.isAsked(agent, "Go");
  await admin.mutate("updateSkill", { id: skill.id, description: "Something else." });

  await owner.answers(run.request, "APPROVE");

  const [{ request }] = await readUntil(run.stream, "RequestEvent");
  expect(request.summary).toContain("Something else.");
  expect(await isInstalled(owner, skill)).toBe(false);
  await run.stream.return();
});

test("stopping withdraws a request, and the conversation can go on", async ({
  owner,
  agent,
  skill,
  model,
}) => {
  model.script(calls(install(skill)), says("Fine."));
  const run = await owner.isAsked(agent, "Go");

  await owner.ask(`mutation { stopRun(id: "${run.id}") { id } }`);

  expect(await Array.fromAsync(run.stream)).toMatchObject([{ code: "CANCELLED" }]);
  expect((await refusalOf(owner.answers(run.request, "APPROVE"))).message).toMatch(/withdrawn/);
  const { conversationId } = run;
  expect((await owner.chats(agent, "Leave it", { conversationId })).answer).toBe("Fine.");
  expect(await isInstalled(owner, skill)).toBe(false);
});

test("an unanswered request expires and ends its run", async ({
  cadre,
  owner,
  agent,
  skill,
  model,
}) => {
  model.script(calls(install(skill)));
  const run = await owner.isAsked(agent, "Go");
  await cadre.sql(
    `update tool_requests set expires_at = now() - interval '1 second' where run_id = '${run.id}'`,
  );

  expect((await refusalOf(owner.answers(run.request, "APPROVE"))).message).toMatch(/expired/);
  await (await startServer(cadre.databaseUrl)).stop();

  expect(await Array.fromAsync(run.stream)).toMatchObject([{ code: "EXPIRED" }]);
});

test("an answer that its server did not act on is taken up by the next sweep", async ({
  cadre,
  owner,
  agent,
  skill,
  model,
}) => {
  model.script(calls(install(skill)), says("Done."));
  const run = await owner.isAsked(agent, "Go");
  await cadre.sql(`update tool_requests set status = 'APPROVED' where run_id = '${run.id}'`);

  await using restarted = await startServer(cadre.databaseUrl);

  expect(answerIn(await Array.fromAsync(run.stream))).toBe("Done.");
  expect((await owner.at(restarted.url).readsRun(run)).status).toBe("DONE");
});

test("rights that were lost during the wait hold against an approval", async ({
  admin,
  owner,
  agent,
  skill,
  model,
}) => {
  model.script(calls(install(skill)), says("It is gone."));
  const run = await owner.isAsked(agent, "Go");
  await admin.does("setVisibility", skill, "visibility: PRIVATE");

  await owner.answers(run.request, "APPROVE");

  expect((await Array.fromAsync(run.stream))[0]).toMatchObject({
    ok: false,
    summary: "The store has no skill of this name.",
  });
});
