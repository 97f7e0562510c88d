// Runs when a server stops, or shares its database with another.
import { calls, held, says, stalls } from "@cadre/testkit/model-server";
import { answerIn, readUntil } from "@cadre/testkit/person";
import { holdLocks } from "@cadre/testkit/statements";
import { expect, onTestFinished, vi } from "vitest";
import { refusalOf, startCadre, startServer, test as base } from "../../testing/fixtures.ts";

const END_WAITING = `select pg_terminate_backend(pid) from pg_stat_activity
  where wait_event_type = 'Lock' and datname = current_database()`;

const test = base.extend<{ agent: any; other: any }>({
  agent: async ({ owner, model }, provide) =>
    provide(await owner.createsAgent({ model: model.reference })),
  other: async ({ cadre }, provide) => {
    await using other = await startServer(cadre.databaseUrl);
    await provide(other);
  },
});

test("a server that stops tells its listeners and keeps the text so far", async ({
  owner,
  agent,
  model,
  other,
}) => {
  model.script(stalls("Half"), says("Whole."));
  const run = await owner.at(other.url).sends(agent, "Go");
  const stream = owner.at(other.url).follows(run);
  await readUntil(stream, "TextEvent");

  const [rest] = await Promise.all([Array.fromAsync(stream), other.stop()]);

  expect(rest).toMatchObject([{ type: "ErrorEvent", code: "INTERRUPTED" }]);
  expect(answerIn(await Array.fromAsync(owner.follows(run)))).toBe("Half");
  expect((await owner.chats(agent, "Again", { conversationId: run.conversationId })).answer).toBe(
    "Whole.",
  );
});

test("a server that was given up for dead cannot write to its run", async ({
  cadre,
  owner,
  agent,
  model,
  other,
}) => {
  const reply = held();
  model.script(reply);
  const run = await owner.at(other.url).sends(agent, "Go");
  await reply.started;

  await other.platform.signals.close();
  await expect
    .poll(() => cadre.sql(`select from pg_locks where objid = ${other.platform.signals.serverId}`))
    .toEqual([]);
  await (await startServer(cadre.databaseUrl)).stop();
  reply.say("Too late.");
  reply.finish();

  expect((await Array.fromAsync(owner.at(other.url).follows(run))).at(-1).code).toBe("INTERRUPTED");
  expect(await owner.readsRun(run)).toEqual({ status: "FAILED", error: { code: "INTERRUPTED" } });
  expect(await owner.readsMessages(run)).toEqual(["USER: Go"]);
});

test("a server that starts leaves a live server's runs alone, and can follow them", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  const reply = held();
  model.script(reply);
  const run = await owner.sends(agent, "Go");
  await reply.started;

  await using late = await startServer(cadre.databaseUrl);
  const stream = owner.at(late.url).follows(run);
  await readUntil(stream, "SessionEvent");
  reply.say("Whole.");
  reply.finish();

  expect(await Array.fromAsync(stream)).toMatchObject([{ text: "Whole." }, { type: "DoneEvent" }]);
});

test("any server can stop a run", async ({ owner, agent, model, other }) => {
  model.script(stalls("Half"));
  const run = await owner.sends(agent, "Go");
  await readUntil(owner.follows(run), "TextEvent");

  await owner.at(other.url).ask(`mutation { stopRun(id: "${run.id}") { id } }`);

  expect(await model.requests[0].closed).toBe(true);
  expect(await owner.readsMessages(run)).toEqual(["USER: Go", "ASSISTANT: Half"]);
});

test("a conversation that moves between servers loses no turn", async ({
  owner,
  agent,
  model,
  other,
}) => {
  model.script(says("a"), says("b"), says("c"));
  const { conversationId } = await owner.chats(agent, "1");
  await owner.at(other.url).chats(agent, "2", { conversationId });

  await owner.chats(agent, "3", { conversationId });

  const said = model.requests[2].body.messages.filter(({ role }) => role !== "system");
  expect(said.map(({ content }) => content)).toEqual(["1", "a", "2", "b", "3"]);
});

test("a revocation holds on a server that missed the signal", async ({
  cadre,
  owner,
  member,
  agent,
  model,
  other,
}) => {
  const reply = held();
  const skill = await owner.createsSkill({ name: "secret" });
  await owner.edits(agent, { skills: { set: [skill.id] } });
  await Promise.all([owner.grants(agent, member, "USE"), owner.grants(skill, member, "USE")]);
  const there = member.at(other.url);
  model.script(calls({ name: "expand_skill", arguments: { name: "secret" } }), reply, says("No."));
  const run = await there.sends(agent, "Go");
  await reply.started;
  vi.spyOn(cadre.platform.signals, "send").mockResolvedValue();
  onTestFinished(() => void vi.restoreAllMocks());

  await owner.revokes(skill, member);
  reply.call({ name: "expand_skill", arguments: { name: "secret" } });
  reply.finish();
  await expect.poll(() => member.readsRun(run)).toMatchObject({ status: "DONE" });
  const results = (await Array.fromAsync(there.follows(run))).filter(({ ok }) => ok !== undefined);
  await owner.revokes(agent, member);

  expect(results).toMatchObject([{ ok: true }, { ok: false }]);
  expect((await refusalOf(there.sends(agent, "Again"))).code).toBe("NOT_FOUND");
});

test("runs go on after PostgreSQL has dropped every connection", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  model.script(says("Back."));
  await cadre.sql(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`);

  const presence = `select from pg_locks where objid = ${cadre.platform.signals.serverId}`;
  await expect.poll(() => cadre.logged.join()).toContain("Lost the database");
  await expect.poll(() => cadre.sql(presence), { timeout: 5_000 }).toHaveLength(1);

  expect((await owner.chats(agent, "Go")).answer).toBe("Back.");
});

test("an answer is stored although its connection drops while it is being written", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  const reply = held();
  model.script(reply);
  const run = await owner.sends(agent, "Go");
  await reply.started;
  const rival = await holdLocks(
    cadre.databaseUrl,
    `select from runs where id = '${run.id}' for update`,
  );
  reply.say("Kept.");
  reply.finish();

  await expect.poll(() => cadre.sql(END_WAITING)).toHaveLength(1);
  await rival.release();

  expect((await Array.fromAsync(owner.follows(run))).at(-1).type).toBe("DoneEvent");
  expect(await owner.readsMessages(run)).toEqual(["USER: Go", "ASSISTANT: Kept."]);
});

test("revoking still works when the database comes back with lower counters", async () => {
  await using cadre = await startCadre();
  const integrator = await cadre.admin.withKey();
  await cadre.sql("update counters set access = 100");
  await integrator.ask("{ viewer { id } }");

  await cadre.sql(`update counters set access = 0;
    select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`);
  await expect.poll(() => cadre.platform.counters.access, { timeout: 5_000 }).toBe(101);
  await integrator.ask("{ viewer { id } }");
  await cadre.admin.ask(`mutation { revokeApiKey(id: "${integrator.keyId}") }`);

  expect(await integrator.ask("{ viewer { id } }")).toBeNull();
});

test("a request whose connection drops is UNAVAILABLE", async ({ cadre, owner, agent }) => {
  const rival = await holdLocks(
    cadre.databaseUrl,
    `select from shareables where id = '${agent.id}' for update`,
  );
  const refusal = refusalOf(owner.edits(agent, { systemPrompt: "Lost." }));

  await expect.poll(() => cadre.sql(END_WAITING)).toHaveLength(1);
  await rival.release();

  expect((await refusal).code).toBe("UNAVAILABLE");
});
