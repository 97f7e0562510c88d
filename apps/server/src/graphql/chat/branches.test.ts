import { calls, says, stalls } from "@cadre/testkit/model-server";
import { attaching, readUntil } from "@cadre/testkit/person";
import { statementsDuring } from "@cadre/testkit/statements";
import { expect } from "vitest";
import { refusalOf, startServer, test as base } from "../../testing/fixtures.ts";

const test = base.extend<{ agent: any }>({
  agent: async ({ owner, model }, provide) =>
    provide(await owner.createsAgent({ model: model.reference })),
});

const saidTo = ({ body }) =>
  body.messages.filter(({ role }) => role !== "system").map(({ content }) => content);
const reads = (who, { conversationId }, selection) =>
  who.ask(`{ conversation(id: "${conversationId}") { ${selection} } }`);

test("edits and retries are siblings, and switching goes to a branch's latest leaf", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  model.script(...["A1", "B1", "B2", "C1", "A2", "D1"].map((text) => says(text)));
  const first = await owner.chats(agent, "a");
  const { conversationId } = first;
  const second = await owner.chats(agent, "b", { conversationId });
  const stored = () =>
    cadre.sql(`select * from messages where run_id in ('${first.id}', '${second.id}') order by id`);
  const before = await stored();

  const retried = await owner.waitsFor(await owner.retries(second));
  const third = await owner.chats(agent, "c", { conversationId });
  const edited = await owner.waitsFor(await owner.rewrites(first, "x"));

  expect(model.requests.slice(2).map(saidTo)).toEqual([
    ["a", "A1", "b"],
    ["a", "A1", "b", "B2", "c"],
    ["x"],
  ]);
  expect(await owner.readsMessages(first)).toEqual(["USER: x", "ASSISTANT: A2"]);
  const siblingsOf = async (run) => (await owner.readsRun(run, "{ siblingIds }")).siblingIds;
  expect(await siblingsOf(edited)).toEqual([first.id, edited.id]);
  expect(await siblingsOf(second)).toEqual([second.id, retried.id]);
  expect(await siblingsOf(third)).toEqual([third.id]);

  await owner.doesToRun("switchBranch", first);
  expect(await reads(owner, first, "lastRun { id }")).toEqual({ lastRun: { id: third.id } });

  // This server still remembers the other branch when the next message comes.
  await using other = await startServer(cadre.databaseUrl);
  await owner.readsMessages(first);
  await owner.at(other.url).doesToRun("switchBranch", second);
  await owner.at(other.url).doesToRun("switchBranch", first);
  await owner.chats(agent, "d", { conversationId });

  expect(saidTo(model.requests[5])).toEqual(["a", "A1", "b", "B1", "d"]);
  expect(await stored()).toEqual(before);
});

test("a new branch keeps attachments and settings, and its key makes it once", async ({
  owner,
  agent,
  model,
}) => {
  model.script(says("1"), says("2"), says("3"), says("4"));
  const file = await owner.uploads("notes.txt", "Tides.");
  const run = await owner.chats(agent, "Read", { ...attaching(file), mode: "CHAT" });
  const shown = async () => {
    const parts = "parts { ... on TextPart { text } ... on FilePart { name } }";
    const { mode, messages } = await reads(owner, run, `mode messages { nodes { ${parts} } }`);
    return [mode, ...messages.nodes[0].parts];
  };

  const retried = await owner.waitsFor(await owner.retries(run, { idempotencyKey: "k" }));
  expect((await owner.retries(run, { idempotencyKey: "k" })).id).toBe(retried.id);
  expect(await shown()).toEqual(["CHAT", { text: "Read" }, { name: "notes.txt" }]);
  await owner.waitsFor(await owner.rewrites(run, "Skim"));
  expect(await shown()).toEqual(["CHAT", { text: "Skim" }, { name: "notes.txt" }]);
  expect((await refusalOf(owner.rewrites(run, " ", attaching()))).field).toBe("text");
  await owner.waitsFor(await owner.rewrites(run, "Guess", attaching()));
  expect(await shown()).toEqual(["CHAT", { text: "Guess" }]);
});

test("nothing branches or switches while a run goes or waits, or in the trash", async ({
  owner,
  agent,
  model,
}) => {
  model.script(
    says("One."),
    stalls("Tw"),
    calls({ name: "ask_person", arguments: { question: "Which?" } }),
  );
  const first = await owner.chats(agent, "Go");
  const attempts = async () => {
    const tries = [
      owner.retries(first),
      owner.rewrites(first, "x"),
      owner.doesToRun("switchBranch", first),
    ];
    return (await Promise.all(tries.map(refusalOf))).map(({ code }) => code);
  };

  for (const event of ["TextEvent", "RequestEvent"]) {
    const run = await owner.retries(first);
    const stream = owner.follows(run);
    await readUntil(stream, event);
    const shown = await owner.readsMessages(first);
    expect(await attempts()).toEqual(["CONFLICT", "CONFLICT", "CONFLICT"]);
    expect(await owner.readsMessages(first)).toEqual(shown);
    await owner.ask(`mutation { stopRun(id: "${run.id}") { id } }`);
    await Array.fromAsync(stream);
  }
  await owner.ask(`mutation { trashConversation(id: "${first.conversationId}") { id } }`);
  expect((await refusalOf(owner.retries(first))).message).toContain("trash");
});

test("a conversation is read from its end, in as many statements however long it is", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  const chat = async (turns) => {
    let run;
    for (let turn = 0; turn < turns; turn++) {
      model.script(says(`a${turn}`));
      run = await owner.chats(agent, `q${turn}`, { conversationId: run?.conversationId });
    }
    return run;
  };
  const [short, long] = [await chat(2), await chat(6)];
  const page = async (args) => {
    const selection =
      "totalCount nodes { text } pageInfo { hasPreviousPage hasNextPage startCursor }";
    const { nodes, pageInfo, totalCount } = (
      await reads(owner, long, `messages(${args}) { ${selection} }`)
    ).messages;
    return { ...pageInfo, totalCount, texts: nodes.map(({ text }) => text).join(" ") };
  };

  const end = await page("last: 3");
  expect(end).toMatchObject({
    texts: "a4 q5 a5",
    hasPreviousPage: true,
    hasNextPage: false,
    totalCount: 12,
  });
  expect(await page(`last: 20, before: "${end.startCursor}"`)).toMatchObject({
    texts: "q0 a0 q1 a1 q2 a2 q3 a3 q4",
    hasPreviousPage: false,
    hasNextPage: true,
  });
  expect((await refusalOf(page(`before: "${short.id}"`))).field).toBe("before");
  expect((await refusalOf(page("first: 1, last: 1"))).field).toBe("last");
  expect((await refusalOf(page("last: 501"))).code).toBe("LIMIT_EXCEEDED");

  await using cold = await startServer(cadre.databaseUrl);
  const reader = owner.at(cold.url);
  await reader.ask("{ viewer { id } }");
  const opening = async (run) => {
    const selection =
      "messages(last: 500) { nodes { text run { siblingIds feedback { rating } } } }";
    const statements = await statementsDuring(() => reads(reader, run, selection));
    return statements
      .filter((statement) => statement !== "runs-in-need")
      .map((statement) => statement.slice(0, 40))
      .toSorted();
  };
  expect(await opening(long)).toEqual(await opening(short));
});

test("the export is the shown branch as Markdown", async ({ owner, agent, model }) => {
  const plan = { name: "update_plan", arguments: { steps: [{ text: "Look", status: "done" }] } };
  model.script(says("Dropped."), calls(plan), says("````js\nlet a;\n```"), says("Yes."));
  const file = await owner.uploads("a_[b].txt", "Tides.");
  const run = await owner.chats(agent, "# *Why*?", attaching(file));
  await owner.waitsFor(await owner.retries(run));
  await owner.chats(agent, "Sure?", { conversationId: run.conversationId });

  expect((await reads(owner, run, "markdown")).markdown.split("\n\n")).toEqual([
    "# \\# \\*Why\\*?",
    "## You",
    "# *Why*?",
    "> Attached: a\\_\\[b\\].txt",
    "## Assistant",
    "> Called: update\\_plan",
    "````js\nlet a;\n```\n````",
    "## You",
    "Sure?",
    "## Assistant",
    "Yes.\n",
  ]);
});
