import { ECHO } from "@cadre/testkit/mcp-server";
import { calls, fails, says } from "@cadre/testkit/model-server";
import { unique } from "@cadre/testkit/person";
import { expect } from "vitest";
import { addModel, refusalOf, startCadre, test } from "../../testing/fixtures.ts";
import { adds, mcpServer } from "../../testing/servers.ts";
import { overflows } from "../../testing/summaries.ts";

const ROUNDS = `rounds {
  number purpose model firstTokenMs durationMs finishReason usage { inputTokens outputTokens } error { code }
}`;
const INPUT = `systemPrompt promptShown tools { name description parameters } hiddenToolCount
  messages { role parts { ... on TextPart { text } ... on ResultPart { text } ... on CallPart { name } } }`;

const inspects = (who, { id }, selection) =>
  who.ask(`{ inspection(runId: "${id}") { ${selection} } }`);
const inputOf = async (who, run, number = 1) =>
  (await inspects(who, run, `round(number: ${number}) { ${INPUT} }`)).round;
const textsIn = ({ messages }) =>
  messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []));
const onTheWire = ({ body }) =>
  body.messages.flatMap(({ role, content }) => (role !== "system" && content) || []);
const plans = () =>
  calls({ name: "update_plan", arguments: { steps: [{ text: "Look", status: "done" }] } });

test("each round shows what went over the wire, failed ones and the last one's note too", async ({
  admin,
  model,
}) => {
  const agent = await admin.createsAgent({
    model: model.reference,
    systemPrompt: "Be brief.",
    maxRounds: 1,
  });
  model.script(says("Hi."), fails(503), plans(), says("Done."), fails(400));
  const { conversationId } = await admin.chats(agent, "Hello");
  const run = await admin.chats(agent, "Plan", { conversationId });
  await admin.edits(agent, { systemPrompt: "Be long." });
  const failed = await admin.chats(agent, "More", { conversationId });

  const { rounds } = await inspects(admin, run, ROUNDS);
  expect(rounds).toMatchObject([
    { number: 1, error: { code: "MODEL_ERROR" }, firstTokenMs: null },
    { number: 2, error: null, finishReason: "tool_calls" },
    { number: 3, purpose: "ANSWER", model: model.models[0], firstTokenMs: expect.any(Number) },
  ]);
  expect(await admin.readsRun(run, "{ status reachedRoundLimit usage { inputTokens } }")).toEqual({
    status: "DONE",
    reachedRoundLimit: true,
    usage: { inputTokens: rounds[1].usage.inputTokens + rounds[2].usage.inputTokens },
  });
  const inputs = [
    await inputOf(admin, run, 1),
    await inputOf(admin, run, 2),
    await inputOf(admin, run, 3),
    await inputOf(admin, failed),
  ];
  for (const [at, input] of inputs.entries()) {
    const request: any = model.requests[at + 1];
    expect(input.systemPrompt).toBe(request.body.messages[0].content);
    expect(input.tools).toMatchObject(
      request.body.tools.map(({ function: { name, description } }) => ({ name, description })),
    );
    expect(textsIn(input)).toEqual(onTheWire(request));
  }
  expect(textsIn(inputs[2]).at(-1)).toContain("Answer now");
  expect((await refusalOf(inputOf(admin, run, 4))).code).toBe("NOT_FOUND");
});

test("a prompt is for those who could edit the agent then and can now, and see what it names", async ({
  owner,
  member,
  model,
}) => {
  const skill = await owner.createsSkill();
  const agent = await owner.createsAgent({
    model: model.reference,
    systemPrompt: "Be brief.",
    skills: { set: [skill.id] },
  });
  model.script(says("1"), says("2"));
  const shown = async (run) => {
    const { promptShown, systemPrompt } = await inputOf(member, run);
    return [promptShown, systemPrompt];
  };
  await owner.grants(skill, member, "USE");
  await owner.grants(agent, member, "USE");
  const asUser = await member.chats(agent, "a");
  expect(await shown(asUser)).toEqual(["NONE", null]);

  await owner.grants(agent, member, "EDIT");
  const asEditor = await member.chats(agent, "b");
  expect(await shown(asUser)).toEqual(["NONE", null]);
  expect(await shown(asEditor)).toEqual(["WHOLE", expect.stringContaining(skill.name)]);
  await owner.revokes(skill, member);
  expect(await shown(asEditor)).toEqual(["INSTRUCTIONS", "Be brief."]);
  await owner.grants(agent, member, "USE");
  expect(await shown(asEditor)).toEqual(["NONE", null]);
});

test("the tools of a server that is out of reach now are only counted", async ({
  admin,
  member,
  model,
}) => {
  const server = await adds(admin, { url: (await mcpServer({ tools: [ECHO] })).url });
  await admin.grants(server, member, "USE");
  const context = { model: model.reference, tools: { set: [`${server.id}/echo`] } };
  model.script(says("Hi."));
  const run = await member.chats(await member.createsAgent(context), "Hello");
  expect(JSON.stringify(await inputOf(member, run))).toContain(ECHO.description);

  await admin.revokes(server, member);

  const input = await inputOf(member, run);
  expect(input.hiddenToolCount).toBe(1);
  expect(JSON.stringify(input)).not.toContain(ECHO.description);
});

test("a subagent's run is inspected by the rights on the subagent", async ({
  owner,
  member,
  model,
}) => {
  const child = await owner.createsAgent({ model: model.reference, systemPrompt: "Dig." });
  await owner.grants(child, member, "USE");
  const parent = await member.createsAgent({
    model: model.reference,
    subagents: { set: [child.id] },
  });
  model.script(
    calls({ name: "call_subagent", arguments: { name: child.name, task: "Find it" } }),
    says("Found."),
    says("Done."),
  );
  const run = await member.chats(parent, "Go");

  const { subagents } = await inspects(member, run, "subagents { id: runId agent { name } }");

  expect(subagents).toMatchObject([{ agent: { name: child.name } }]);
  expect(await inputOf(member, subagents[0])).toMatchObject({
    systemPrompt: null,
    messages: [{ role: "USER", parts: [{ text: "Find it" }] }],
  });
  expect((await inputOf(member, run)).promptShown).toBe("WHOLE");
});

test("a compaction is a round and a part, and later rounds show the summary that was sent", async ({
  owner,
  model,
}) => {
  const agent = await owner.createsAgent({ model: model.reference, systemPrompt: "Be brief." });
  model.script(says("Noted."));
  const { conversationId } = await owner.chats(agent, "tide ".repeat(3_000));
  overflows(model, { agentPrompt: "Be brief.", summary: "It was about tides.", answer: "Two." });
  const compacted = await owner.chats(agent, "Why?", { conversationId });
  model.script(says("Three."));
  const later = await owner.chats(agent, "And?", { conversationId });

  const { rounds } = await inspects(owner, compacted, ROUNDS);
  expect(rounds.map(({ purpose, error }) => error?.code ?? purpose).join(" ")).toMatch(
    /^MODEL_CONTEXT_FULL( SUMMARY)+ ANSWER$/,
  );
  const { messages } = await owner.ask(
    `{ conversation(id: "${conversationId}") { messages { nodes { text parts { ... on SummaryPart { text } } } } } }`,
  );
  expect(messages.nodes[3]).toEqual({ text: "Two.", parts: [{}, { text: "It was about tides." }] });
  const sent = textsIn(await inputOf(owner, later));
  expect(sent[0]).toContain("It was about tides.");
  expect(sent.join("\n\n")).toBe(onTheWire(model.requests.at(-1)).join("\n\n"));
});

test("a run says when the fallback answered", async () => {
  await using cadre = await startCadre();
  const { admin } = cadre;
  await using first = await addModel(admin);
  await using spare = await addModel(admin);
  await admin.mutate("updateProvider", { id: spare.id, models: ["spare"] });
  const settings = [{ model: first.models[0], fallsBack: true }];
  await admin.mutate("updateProvider", { id: first.id, settings });
  await admin.mutate(
    "updateAiSettings",
    { fallbackModel: spare.reference.replace(/\/.*/, "/spare") },
    "{ enabled }",
  );
  first.script(fails(401));
  spare.script(says("Here."));

  const run = await admin.chats(await admin.createsAgent({ model: first.reference }), "Hello");

  expect(await admin.readsRun(run, "{ model fallback }")).toEqual({
    model: "spare",
    fallback: true,
  });
  expect((await inspects(admin, run, ROUNDS)).rounds).toMatchObject([
    { model: first.models[0], error: { code: "MODEL_AUTH" } },
    { model: "spare", error: null },
  ]);
  expect(await cadre.sql("select model from messages where role = 'assistant'")).toEqual([
    { model: `${spare.id}/spare` },
  ]);
});

test("a prompt is stored once, goes with its last conversation, and comes back when needed", async ({
  cadre,
  owner,
  model,
}) => {
  const systemPrompt = unique("prompt");
  const agent = await owner.createsAgent({ model: model.reference, systemPrompt });
  const copies = async () =>
    (await cadre.sql(`select from prompts where content::text like '%${systemPrompt}%'`)).length;
  const chat = (input = {}) => (model.script(says("Hi.")), owner.chats(agent, "Hello", input));
  const [first, ...others] = await Promise.all([chat(), chat(), chat()]);

  expect(await copies()).toBe(1);
  await owner.deletesConversation(first);
  expect((await inputOf(owner, others[0])).systemPrompt).toContain(systemPrompt);
  await Promise.all(others.map((run) => owner.deletesConversation(run)));
  expect(await copies()).toBe(0);

  const trial = await chat({ draft: { mode: "AGENT" } });
  expect((await inputOf(owner, trial)).systemPrompt).toContain(systemPrompt);
  await cadre.sql(
    `update conversations set updated_at = '2020-01-01' where id = '${trial.conversationId}'`,
  );
  await chat({ draft: { systemPrompt: "Another." } });
  expect(await copies()).toBe(0);
});
