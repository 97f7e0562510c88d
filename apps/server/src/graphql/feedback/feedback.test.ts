import { calls, says, stalls } from "@cadre/testkit/model-server";
import { attaching } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test as base } from "../../testing/fixtures.ts";
import { overflows } from "../../testing/summaries.ts";

// The owner manages the agent, and the member uses it.
const test = base.extend<{ agent: any }>({
  async agent({ owner, member, model }, provide) {
    const agent = await owner.createsAgent({ model: model.reference, systemPrompt: "Be brief." });
    await owner.grants(agent, member, "USE");
    await provide(agent);
  },
});

const MESSAGES = `messages { role parts {
  ... on TextPart { text } ... on ResultPart { text } ... on CallPart { name } ... on FilePart { hash }
  ... on SummaryPart { text } ... on RequestPart { callId }
} }`;
const EXCHANGE = `{ ${MESSAGES} subagents { runId ${MESSAGES} } }`;

const counts = (who, { id }) => who.ask(`{ ratingCounts(agentId: "${id}") { up down sent } }`);
const listed = async (who, { id }, filter = "") =>
  (
    await who.ask(
      `{ agentFeedback(agentId: "${id}" ${filter}) { nodes { rating comment senderName question } } }`,
    )
  ).nodes;
const inspects = (who, feedback, { id }, selection) =>
  who.ask(`{ inspection(runId: "${id}", feedbackId: "${feedback.id}") { ${selection} } }`);

async function sends(who, run) {
  await who.rates(run, "DOWN");
  return who.doesToRun("sendFeedback", run);
}

test("a rating is only a count until it is sent, and again once it is withdrawn", async ({
  owner,
  member,
  agent,
  model,
}) => {
  model.script(says("1"), says("2"));
  const [good, bad] = [await member.chats(agent, "Good?"), await member.chats(agent, "Bad?")];
  await member.rates(good, "UP");
  await member.rates(bad, "UP", "Too short.");
  const feedback = await member.rates(bad, "DOWN");
  const isHidden = async () => {
    expect(await counts(owner, agent)).toEqual({ up: 1, down: 1, sent: 0 });
    expect(await listed(owner, agent)).toEqual([]);
    expect((await refusalOf(owner.ask(`{ sentFeedback(id: "${feedback.id}") { id } }`))).code).toBe(
      "NOT_FOUND",
    );
    expect((await refusalOf(inspects(owner, feedback, bad, "runId"))).code).toBe("NOT_FOUND");
  };
  const changes = (mutation) =>
    member.ask(`mutation { ${mutation}(id: "${bad.conversationId}") { id } }`);

  await isHidden();
  await member.doesToRun("sendFeedback", bad);
  expect(await listed(owner, agent)).toEqual([
    { rating: "DOWN", comment: "Too short.", senderName: "member", question: "Bad?" },
  ]);
  expect(await listed(owner, agent, "rating: UP")).toEqual([]);
  await changes("trashConversation");
  await isHidden();
  await changes("restoreConversation");
  expect((await counts(owner, agent)).sent).toBe(1);
  await member.doesToRun("withdrawFeedback", bad);
  await isHidden();
  expect(await member.readsRun(bad, "{ feedback { rating sentAt } }")).toEqual({
    feedback: { rating: "DOWN", sentAt: null },
  });

  await member.rates(good, null);
  await member.deletesConversation(bad);
  expect(await counts(owner, agent)).toEqual({ up: 0, down: 0, sent: 0 });
});

test("managers see what the preview showed, and nothing else of the conversation", async ({
  owner,
  member,
  agent,
  model,
}) => {
  const helper = await owner.createsAgent({ model: model.reference, systemPrompt: "Dig." });
  await owner.grants(helper, member, "USE");
  await owner.edits(agent, { subagents: { set: [helper.id] } });
  const delegates = calls({
    name: "call_subagent",
    arguments: { name: helper.name, task: "Find it" },
  });
  model.script(
    says("Hm."),
    says("SECRET answer"),
    delegates,
    says("Found."),
    says("Done."),
    says("SECRET later"),
  );
  const other = await member.chats(agent, "SECRET title");
  const [outside, inside] = [
    await member.uploads("SECRET.txt", "a"),
    await member.uploads("b.txt", "b"),
  ];
  const earlier = await member.chats(agent, "SECRET question", attaching(outside));
  const { conversationId } = earlier;
  const run = await member.chats(agent, "Go", {
    conversationId,
    pins: [other.conversationId],
    ...attaching(inside),
  });
  await member.chats(agent, "SECRET too", { conversationId });

  const preview = await member.ask(`{ exchange(runId: "${run.id}") ${EXCHANGE} }`);
  const feedback = await sends(member, run);
  const readsSent = async (selection) =>
    (await owner.ask(`{ sentFeedback(id: "${feedback.id}") { exchange ${selection} } }`)).exchange;

  expect(await readsSent(EXCHANGE)).toEqual(preview);
  expect(preview.messages.map(({ role }) => role)).toEqual([
    "USER",
    "ASSISTANT",
    "TOOL",
    "ASSISTANT",
  ]);
  const input = `promptShown systemPrompt hiddenMessageCount ${MESSAGES}`;
  expect((await inspects(owner, feedback, run, `round(number: 2) { ${input} }`)).round).toEqual({
    promptShown: "INSTRUCTIONS",
    systemPrompt: "Be brief.",
    hiddenMessageCount: 2,
    messages: preview.messages.slice(0, 3),
  });
  const below = { id: preview.subagents[0].runId };
  expect(
    (await inspects(owner, feedback, below, `round(number: 1) { ${input} }`)).round,
  ).toMatchObject({
    systemPrompt: expect.stringContaining("Dig."),
    messages: preview.subagents[0].messages.slice(0, 1),
  });
  expect((await refusalOf(inspects(owner, feedback, earlier, "runId"))).code).toBe("NOT_FOUND");

  const file = (await readsSent("{ messages { parts { ... on FilePart { url } } } }")).messages[0]
    .parts[1];
  expect(await (await owner.loads(file)).text()).toBe("b");
  expect((await owner.loads({ url: file.url.replace(inside.hash, outside.hash) })).status).toBe(
    404,
  );
  expect(owner.heard.join()).not.toContain("SECRET");
  await member.doesToRun("withdrawFeedback", run);
  expect((await owner.loads(file)).status).toBe(404);
});

test("neither a summary of earlier messages nor the sender's own skills reach the managers", async ({
  owner,
  member,
  agent,
  model,
}) => {
  await member.createsSkill({ description: "SECRET skill." });
  await owner.edits(agent, { skills: { reset: "ALL" } });
  model.script(says("Noted."));
  const { conversationId } = await member.chats(agent, "SECRET ".repeat(2_000));
  overflows(model, { agentPrompt: "Be brief.", summary: "SECRET summary", answer: "Two." });
  const run = await member.chats(agent, "Why?", { conversationId });
  const feedback = await sends(member, run);

  const input = `{ promptShown systemPrompt tools { description parameters } ${MESSAGES} }`;
  const seen = await inspects(
    owner,
    feedback,
    run,
    `summary: round(number: 2) ${input} answer: round(number: ${model.requests.length - 1}) ${input}`,
  );
  await owner.ask(`{ sentFeedback(id: "${feedback.id}") { exchange ${EXCHANGE} } }`);

  expect(model.requests.at(-1)!.text).toMatch(/SECRET skill.*SECRET summary/);
  expect(seen).toMatchObject({
    summary: { promptShown: "NONE", messages: [] },
    answer: { systemPrompt: "Be brief." },
  });
  expect(owner.heard.join()).not.toContain("SECRET");
});

test("only a finished, rated answer of a saved agent can be sent", async ({
  owner,
  agent,
  model,
}) => {
  model.script(says("1"), says("2"), stalls());
  const unrated = await owner.chats(agent, "a");
  const trial = await owner.chats(agent, "b", { draft: { systemPrompt: "Try." } });
  const going = await owner.sends(agent, "c");

  expect((await refusalOf(owner.doesToRun("sendFeedback", unrated))).message).toContain(
    "Rate it first",
  );
  expect((await refusalOf(owner.rates(trial, "UP"))).message).toContain("unsaved changes");
  expect((await refusalOf(owner.rates(going, "UP"))).message).toContain("not finished");
  await expect.poll(() => model.requests).toHaveLength(3);
  await owner.ask(`mutation { stopRun(id: "${going.id}") { id } }`);
});
