import { says, stalls } from "@cadre/testkit/model-server";
import { readUntil } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test as base } from "../../testing/fixtures.ts";

const test = base.extend<{ agent: any }>({
  agent: async ({ owner, model }, provide) =>
    provide(await owner.createsAgent({ model: model.reference })),
});

async function titles(person, args = "first: 50") {
  const { nodes } = await person.ask(`{ conversations(${args}) { nodes { title } } }`);
  return nodes.map(({ title }) => title);
}

const change = (person, mutation, { conversationId }, rest = ") { id }") =>
  person.ask(`mutation { ${mutation}(id: "${conversationId}" ${rest} }`);

test("conversations are titled, listed latest first, searched and renamed", async ({
  owner,
  member,
  agent,
  model,
}) => {
  model.script(says("1"), says("2"), says("3"));
  const first = await owner.chats(agent, "  Plan the\n100% launch ");
  await owner.chats(agent, "word ".repeat(40));
  expect(await titles(owner)).toEqual([`${"word ".repeat(12).trim()}…`, "Plan the 100% launch"]);

  await owner.chats(agent, "More", { conversationId: first.conversationId });
  expect((await titles(owner))[0]).toBe("Plan the 100% launch");
  expect(await titles(owner, 'search: "%"')).toEqual(["Plan the 100% launch"]);

  await change(owner, "renameConversation", first, 'title: "Launch") { id }');
  expect(await titles(owner, 'search: "LAUNCH"')).toEqual(["Launch"]);
  expect(await titles(member)).toEqual([]);
});

test("conversations and messages come in pages", async ({ owner, agent, model }) => {
  model.script(says("a"), says("b"), says("c"));
  for (const text of ["1", "2"]) await owner.chats(agent, text);
  const { conversationId } = await owner.chats(agent, "3");

  const page = await owner.ask(
    "{ conversations(first: 2) { pageInfo { hasNextPage endCursor } } }",
  );
  expect(page.pageInfo.hasNextPage).toBe(true);
  expect(await titles(owner, `after: "${page.pageInfo.endCursor}"`)).toEqual(["1"]);

  const messages = (args) =>
    owner.ask(`{ conversation(id: "${conversationId}") {
      messages(${args}) { nodes { text } pageInfo { hasNextPage endCursor } }
    } }`);
  const { endCursor } = (await messages("first: 1")).messages.pageInfo;
  expect((await messages(`after: "${endCursor}"`)).messages).toMatchObject({
    nodes: [{ text: "c" }],
    pageInfo: { hasNextPage: false },
  });
});

test("the trash stops a run, takes no message, and gives the conversation back whole", async ({
  owner,
  agent,
  model,
}) => {
  model.script(stalls("So far"));
  const run = await owner.sends(agent, "Hello");
  await readUntil(owner.follows(run), "TextEvent");

  await change(owner, "trashConversation", run);

  expect((await owner.readsRun(run)).status).toBe("CANCELLED");
  expect([await titles(owner), await titles(owner, "trashed: true")]).toEqual([[], ["Hello"]]);
  const refusal = await refusalOf(
    owner.sends(agent, "More", { conversationId: run.conversationId }),
  );
  expect(refusal).toMatchObject({ code: "CONFLICT", message: expect.stringContaining("trash") });
  await change(owner, "restoreConversation", run);
  expect(await owner.readsMessages(run)).toEqual(["USER: Hello", "ASSISTANT: So far"]);
});

test("deleting for good works from the trash only, and leaves nothing", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  model.script(says("Private words"));
  const run = await owner.chats(agent, "Hello");
  expect((await refusalOf(change(owner, "deleteConversation", run, ")"))).code).toBe("CONFLICT");

  await change(owner, "trashConversation", run);
  await change(owner, "deleteConversation", run, ")");

  expect(await cadre.sql(`select from messages where run_id = '${run.id}'`)).toEqual([]);
  expect((await refusalOf(owner.follows(run).next())).code).toBe("NOT_FOUND");
});

test("a conversation outlives its agent", async ({ owner, agent, model }) => {
  model.script(says("Hi"));
  const run = await owner.chats(agent, "Hello");

  await owner.does("moveToTrash", agent);
  await owner.does("deleteForGood", agent);

  expect(await owner.ask(`{ conversation(id: "${run.conversationId}") { agent { id } } }`)).toEqual(
    { agent: null },
  );
  expect(await owner.readsMessages(run)).toHaveLength(2);
});
