import { calls, held, says, stalls } from "@cadre/testkit/model-server";
import { answerIn, readUntil } from "@cadre/testkit/person";
import { expect, onTestFinished, vi } from "vitest";
import { addModel, startServer, test as base } from "../../testing/fixtures.ts";

// The subagent has a model of its own, so that each script has one order.
const test = base.extend<{ childModel: any; child: any; parent: any }>({
  childModel: async ({ admin }, provide) => {
    await using model = await addModel(admin);
    await provide(model);
    model.assertComplete();
  },
  child: async ({ owner, childModel }, provide) =>
    provide(await owner.createsAgent({ model: childModel.reference, systemPrompt: "Dig." })),
  parent: async ({ owner, model, child }, provide) =>
    provide(await owner.createsAgent({ model: model.reference, subagents: { set: [child.id] } })),
});

const delegate = ({ name }, task = "Find it") => ({
  name: "call_subagent",
  arguments: { name, task },
});
const ask = { name: "ask_person", arguments: { question: "Which year?" } };
const resultsIn = ({ body }) =>
  body.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
const toolsOf = ({ body }) => body.tools.map((tool) => tool.function.name);
const statusesUnder = async (cadre, { id }) =>
  (await cadre.sql(`select status from runs where root_run_id = '${id}'`)).map((run) => run.status);

const inboxOf = async (who) => (await who.ask("{ requests { nodes { id } } }")).nodes;

function followsSubagents(who, { id }) {
  return who.subscribe(`subscription { subagentEvents(runId: "${id}") {
    runId callId event { type: __typename ... on TextEvent { text } ... on RequestEvent { request { id } } }
  } }`);
}

async function untilEvent(stream, type) {
  for (;;) {
    const { value } = await stream.next();
    if (value.event.type === type) return value;
  }
}

test("subagents run at once, each with its own context, and are followed live", async ({
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  const [first, second] = [held(), held()];
  model.script(calls(delegate(child, "One"), delegate(child, "Two")), says("Both."));
  childModel.script(first, second);
  const run = await owner.sends(parent, "A secret of the parent");
  const nested = followsSubagents(owner, run);

  await Promise.all([first.started, second.started]);
  second.say("Live");
  expect((await untilEvent(nested, "TextEvent")).event.text).toBe("Live");
  first.say("Late");
  for (const reply of [first, second]) reply.finish();

  expect(answerIn(await Array.fromAsync(owner.follows(run)))).toBe("Both.");
  await Array.fromAsync(nested);
  expect(resultsIn(model.requests[1]).toSorted()).toEqual(["Late", "Live"]);
  for (const { body } of childModel.requests) {
    expect(body.messages).toEqual([
      { role: "system", content: expect.stringMatching(/^Dig\./) },
      { role: "user", content: expect.stringMatching(/^(One|Two)$/) },
    ]);
  }
  expect(await owner.readsMessages(run)).toHaveLength(4);
  const replayed = await Array.fromAsync(followsSubagents(owner, run));
  expect(replayed.filter(({ event }) => event.type === "DoneEvent")).toHaveLength(2);
  expect(new Set(replayed.map(({ callId }) => callId)).size).toBe(2);
});

test("stopping a run stops its subagents, waiting ones too", async ({
  cadre,
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  model.script(calls(delegate(child), delegate(child)));
  childModel.script(stalls("Half"), calls(ask));
  const run = await owner.sends(parent, "Go");
  const nested = followsSubagents(owner, run);
  await untilEvent(nested, "RequestEvent");

  await owner.ask(`mutation { stopRun(id: "${run.id}") { id } }`);

  await Array.fromAsync(nested);
  expect(await childModel.requests[0].closed).toBe(true);
  expect(await statusesUnder(cadre, run)).toEqual(["CANCELLED", "CANCELLED"]);
  expect((await owner.ask("{ requests { totalCount } }")).totalCount).toBe(0);
});

test("a subagent's question waits across a restart, and only its own call goes on", async ({
  cadre,
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  const sibling = held();
  model.script(calls(delegate(child), delegate(child)), says("Done."));
  childModel.script(calls(ask), sibling, says("In 1999."));
  const first = await startServer(cadre.databaseUrl);
  const asked = owner.at(first.url).isAsked(parent, "Go");
  await sibling.started;
  sibling.say("Sibling.");
  sibling.finish();
  const run = await asked;
  await run.stream.return();
  await first.stop();

  await owner.answers(run.request, "APPROVE", "1999");

  expect(answerIn(await Array.fromAsync(owner.follows(run)))).toBe("Done.");
  expect(resultsIn(childModel.requests[2])).toEqual(["1999"]);
  expect(resultsIn(model.requests[1]).toSorted()).toEqual(["In 1999.", "Sibling."]);
  expect(await statusesUnder(cadre, run)).toEqual(["DONE", "DONE"]);
});

test("an answer that comes while a sibling still works is not lost", async ({
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  const sibling = held();
  model.script(calls(delegate(child), delegate(child)), says("Done."));
  childModel.script(calls(ask), sibling, says("In 1999."));
  const run = await owner.sends(parent, "Go");
  const nested = followsSubagents(owner, run);
  const { event } = await untilEvent(nested, "RequestEvent");
  await sibling.started;

  await owner.answers(event.request, "APPROVE", "1999");
  sibling.say("Sibling.");
  sibling.finish();

  expect(answerIn(await Array.fromAsync(owner.follows(run)))).toBe("Done.");
  const texts = (await Array.fromAsync(nested)).map((later) => later.event.text);
  expect(texts).toContain("In 1999.");
});

test("an answer that comes just as the run begins to wait is not lost", async ({
  cadre,
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  const { database } = cadre.platform;
  const query = database.query.bind(database);
  const [stored, heard] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const slowed = vi.spyOn(database, "query").mockImplementation(async (statement, values) => {
    const rows = await query(statement, values);
    // The root's step, since the subagent's own is the one that stores the request.
    if (statement.name === "store-step" && values.includes("WAITING")) {
      stored.resolve();
      await heard.promise;
    }
    return rows;
  });
  onTestFinished(() => slowed.mockRestore());
  model.script(calls(delegate(child)), says("Done."));
  childModel.script(calls(ask), says("In 1999."));
  const run = await owner.sends(parent, "Go");
  await stored.promise;

  await owner.answers((await inboxOf(owner))[0], "APPROVE", "1999");
  expect(await statusesUnder(cadre, run)).toEqual(["WAITING"]);
  heard.resolve();

  expect((await owner.waitsFor(run)).answer).toBe("Done.");
});

test("a subagent that is renamed while it waits goes on", async ({
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  model.script(calls(delegate(child)), says("Done."));
  childModel.script(calls(ask), says("In 1999."));
  const run = await owner.isAsked(parent, "Go");
  await owner.edits(child, {}, { name: "historian" });

  await owner.answers(run.request, "APPROVE", "1999");

  await readUntil(run.stream, "DoneEvent");
  expect(resultsIn(model.requests[1])).toEqual(["In 1999."]);
});

test("a request of a subagent whose caller has ended is withdrawn, and its stream ends", async ({
  cadre,
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  model.script(calls(delegate(child)));
  childModel.script(calls(ask));
  const run = await owner.isAsked(parent, "Go");
  await run.stream.return();
  // As when its server dies right after storing the caller's end.
  await cadre.sql(`update runs set status = 'DONE', finished_at = now() where id = '${run.id}'`);

  await using restarted = await startServer(cadre.databaseUrl);

  expect(await inboxOf(owner)).toEqual([]);
  const events = await Array.fromAsync(followsSubagents(owner.at(restarted.url), run));
  expect(events.at(-1).event.type).toBe("ErrorEvent");
});

test("an agent that calls itself ends at the depth limit", async ({ owner, model }) => {
  const agent = await owner.createsAgent({ model: model.reference });
  await owner.edits(agent, { subagents: { set: [agent.id] } });
  const again = calls(delegate(agent));
  model.script(again, again, again, again, says("3"), says("2"), says("1"), says("0"));

  expect((await owner.chats(agent, "Go")).answer).toBe("0");

  expect(toolsOf(model.requests[3])).not.toContain("call_subagent");
  expect(resultsIn(model.requests[4])).toEqual(["The tool call_subagent is not available."]);
});

test("one message starts at most 32 subagents, which share 100 rounds", async ({
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  model.script(calls(...Array(33).fill(delegate(child))), says("Done."));
  const [again, answer] = [calls({ name: "unknown", arguments: {} }), says("Enough.")];
  const untilTold = {
    play(request, response) {
      const isTold = request.messages.at(-1).content.includes("Answer now");
      if (!isTold) childModel.script(untilTold);
      return (isTold ? answer : again).play(request, response);
    },
  };
  childModel.script(...Array(32).fill(untilTold));

  await owner.chats(parent, "Go");

  const results = resultsIn(model.requests[1]);
  expect(results.filter((text) => text.startsWith("Enough."))).toHaveLength(32);
  expect(results.filter((text) => text.includes("at most 32"))).toHaveLength(1);
  // Calls that were on their way when the last round was used still count.
  expect(childModel.requests.length).toBeLessThanOrEqual(100 + 32 + 32);
});

test("a subagent runs with the person's rights, as they are at each moment", async ({
  owner,
  member,
  parent,
  child,
  model,
  childModel,
}) => {
  await owner.grants(parent, member, "USE");
  model.script(calls(delegate(child)), says("None."), calls(delegate(child)), says("Cut."));
  childModel.script(stalls("Half"));
  await member.chats(parent, "Go");
  expect(model.requests[0].text).not.toContain(child.name);
  expect(resultsIn(model.requests[1])).toEqual(["The tool call_subagent is not available."]);

  await owner.grants(child, member, "USE");
  const run = await member.sends(parent, "Go");
  const nested = followsSubagents(member, run);
  await untilEvent(nested, "TextEvent");
  await owner.revokes(child, member);

  await Promise.all([Array.fromAsync(member.follows(run)), Array.fromAsync(nested)]);
  expect(resultsIn(model.requests[3])[0]).toMatch(/did not finish.*no longer[^]*Half/);
});

test("a subagent is no way around its caller's rules or manual activation", async ({
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  const rules = { deniedTools: { add: ["ask_person"] }, askTools: { add: ["expand_skill"] } };
  await owner.edits(parent, rules);
  const { name } = await owner.createsSkill();
  model.script(calls(delegate(child)), says("Done."));
  childModel.script(calls({ name: "expand_skill", arguments: { name } }), says("Read."));

  const run = await owner.isAsked(parent, "Go", { activation: "MANUAL" });
  await owner.answers(run.request, "ALWAYS");
  await readUntil(run.stream, "DoneEvent");

  expect(run.request.toolName).toBe("expand_skill");
  expect(toolsOf(childModel.requests[0])).not.toContain("ask_person");
  expect(toolsOf(childModel.requests[0])).not.toContain("install_skill");
  expect(await owner.ask("{ toolChoices { agent { id } subagent { id } } }")).toEqual([
    { agent: { id: parent.id }, subagent: { id: child.id } },
  ]);
});

test("what a person denies an agent stays denied when it is a subagent, and their leave does not pass", async ({
  owner,
  parent,
  child,
  model,
  childModel,
}) => {
  await owner.edits(child, { askTools: { add: ["read_document"] } });
  for (const choice of ['"ask_person", rule: DENY', '"read_document", rule: ALLOW']) {
    await owner.ask(`mutation { setToolChoice(agentId: "${child.id}", toolId: ${choice}) { id } }`);
  }
  model.script(calls(delegate(child)));
  childModel.script(calls({ name: "read_document", arguments: {} }));

  const run = await owner.isAsked(parent, "Go");

  await run.stream.return();
  expect(run.request.toolName).toBe("read_document");
  expect(toolsOf(childModel.requests[0])).not.toContain("ask_person");
});
