import { keepHouse } from "@cadre/core/chat";
import { says, stalls } from "@cadre/testkit/model-server";
import { readUntil } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test as base } from "../../testing/fixtures.ts";

const test = base.extend<{ agent: any }>({
  agent: async ({ owner, model }, provide) =>
    provide(await owner.createsAgent({ model: model.reference })),
});

const SEARCH = `query ($search: String!, $first: Int, $after: String) {
  searchConversations(search: $search, first: $first, after: $after) {
    totalCount pageInfo { endCursor } nodes { runId conversation { title } excerpt { text matches } }
  }
}`;

async function finds(who, search) {
  const { nodes } = await who.ask(SEARCH, { search });
  return nodes.map(
    ({ conversation, excerpt }) =>
      `${conversation.title}: ${excerpt.map(({ text, matches }) => (matches ? `[${text}]` : text)).join("")}`,
  );
}

test("conversations are found by title and by English and Chinese words", async ({
  owner,
  member,
  agent,
  model,
}) => {
  model.script(
    says("The moon was pulling\0 the Oceans."),
    says("月球引力造成了潮汐，用GPS可以测量。"),
  );
  const first = await owner.chats(agent, "Why?");
  await owner.chats(agent, "为什么");
  await owner.ask(
    `mutation { renameConversation(id: "${first.conversationId}", title: "100% sea") { id } }`,
  );

  expect(await finds(owner, "ocean pulls")).toEqual([
    "100% sea: Why? The moon was [pulling] the [Oceans].",
  ]);
  expect(await finds(owner, "pulli")).toHaveLength(1);
  expect(await finds(owner, "球引力 gps")).toEqual([
    "为什么: 为什么 月[球引力]造成了潮汐，用[GPS]可以测量。",
  ]);
  expect(await finds(owner, "汐")).toHaveLength(1);
  expect(await finds(owner, "%")).toEqual(["100% sea: "]);
  for (const search of ["moon 潮汐", "汐潮", "sun", "' & ! \\ :* ?", `@${owner.id}`]) {
    expect(await finds(owner, search)).toEqual([]);
  }
  expect(await finds(member, "moon")).toEqual([]);
  expect((await refusalOf(finds(owner, " "))).field).toBe("search");
});

test("a search pages through every branch, and leaves out tests and the trash", async ({
  owner,
  agent,
  model,
}) => {
  model.script(says("Kelp."), says("Sand."), says("Kelp."), says("Kelp."), says("Kelp."));
  const old = await owner.chats(agent, "a");
  await owner.waitsFor(await owner.retries(old));
  const recent = await owner.chats(agent, "b");
  await owner.chats(agent, "c", { draft: { systemPrompt: "Try." } });
  const { conversationId } = await owner.chats(agent, "d");
  await owner.ask(`mutation { trashConversation(id: "${conversationId}") { id } }`);

  const first = await owner.ask(SEARCH, { search: "kelp", first: 1 });
  const rest = await owner.ask(SEARCH, { search: "kelp", after: first.pageInfo.endCursor });

  expect(first).toMatchObject({ totalCount: 2, nodes: [{ runId: recent.id }] });
  expect(rest.nodes).toMatchObject([{ runId: old.id }]);
});

test("a reply indexes nothing; a quiet conversation is indexed, and a going turn once it ends", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  const manyWords = Array.from({ length: 40_000 }, (_, at) => `${"ж".repeat(20)}${at}`).join(" ");
  model.script(says(`Kelp ${manyWords}`), stalls("Coral"));
  const { conversationId } = await owner.chats(agent, "a");
  const indexed = async () => {
    await keepHouse(cadre.platform, new AbortController().signal);
    return (await cadre.sql(`select from turn_words where conversation_id = '${conversationId}'`))
      .length;
  };

  expect(await indexed()).toBe(0);
  await cadre.sql(
    `update conversations set updated_at = '2020-01-01' where id = '${conversationId}'`,
  );
  expect(await indexed()).toBe(1);

  const run = await owner.sends(agent, "b", { conversationId });
  const stream = owner.follows(run);
  await readUntil(stream, "TextEvent");
  expect(await finds(owner, "coral")).toEqual([]);
  await owner.ask(`mutation { stopRun(id: "${run.id}") { id } }`);
  await Array.fromAsync(stream);
  expect(await finds(owner, "coral")).toEqual(["a: b [Coral]"]);
  expect(
    await cadre.sql(`select from conversations where unindexed and id = '${conversationId}'`),
  ).toEqual([]);
});
