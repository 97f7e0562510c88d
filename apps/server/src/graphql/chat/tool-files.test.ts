// The files that a tool gives with its result.
import { installedToolsets } from "@cadre/core/tools";
import { calls, says } from "@cadre/testkit/model-server";
import { expect } from "vitest";
import { test as base } from "../../testing/fixtures.ts";

const PNG = Buffer.from("\x89PNG\r\n\x1a\n and a picture", "latin1");
const FILES = "{ parts { ... on ResultPart { files { name mediaType url } } } }";

const draw = {
  name: "draw",
  description: "",
  effect: "read",
  parameters: { type: "object", properties: { count: { type: "integer" } } },
  async run({ count }, context) {
    const keeping = Array.from({ length: count }, () => context.keepFile(PNG, "chart.png"));
    return { ok: true, text: "Drawn.", files: await Promise.all(keeping) };
  },
};

const test = base.extend<{ agent: any }>({
  agent: async ({ cadre, owner, model }, provide) => {
    installedToolsets(cadre.platform).push({ name: "test", tier: "default", tools: [draw] });
    await provide(await owner.createsAgent({ model: model.reference }));
    installedToolsets(cadre.platform).pop();
  },
});

const draws = (count) => calls({ name: "draw", arguments: { count } });
const filesIn = (messages) =>
  messages.flatMap(({ parts }) => parts).flatMap((it) => it.files ?? []);

test("a tool's image reaches the model, the person and whom they send it to, and goes with the conversation", async ({
  owner,
  member,
  agent,
  model,
}) => {
  await owner.grants(agent, member, "USE");
  model.script(draws(1), says("Done."));
  const run = await member.chats(agent, "Draw");
  const feedback = await member.rates(run, "UP");
  await member.doesToRun("sendFeedback", run);

  const { messages } = await member.ask(
    `{ conversation(id: "${run.conversationId}") { messages { nodes ${FILES} } } }`,
  );
  const { exchange } = await owner.ask(
    `{ sentFeedback(id: "${feedback.id}") { exchange { messages ${FILES} } } }`,
  );
  const [[own], [sent]] = [filesIn(messages.nodes), filesIn(exchange.messages)];
  const statuses = async () =>
    (await Promise.all([member.loads(own), owner.loads(sent), owner.loads(own)])).map(
      ({ status }) => status,
    );

  expect(JSON.stringify(model.requests[1].body)).toContain(PNG.toString("base64"));
  expect(own).toMatchObject({ name: "chart.png", mediaType: "image/png" });
  expect(await statuses()).toEqual([200, 200, 404]);
  await member.deletesConversation(run);
  expect(await statuses()).toEqual([404, 404, 404]);
});

test("a result holds no more files than a message", async ({ owner, agent, model }) => {
  model.script(draws(11), says("Too many."));

  const { events } = await owner.chats(agent, "Draw");

  const result = events.find(({ type }) => type === "ToolResultEvent");
  expect(result).toMatchObject({ ok: false, summary: expect.stringContaining("10 attachments") });
});
