import { once } from "node:events";
import { createServer } from "node:http";
import { calls, says } from "@cadre/testkit/model-server";
import { expect } from "vitest";
import { startServer, test as base } from "../../testing/fixtures.ts";

const TOPICS = [/violin|fiddle/i, /horse|pony/i, /bread|loaf/i];
const byTopic = (text) => [...TOPICS.map((topic) => (topic.test(text) ? 5 : 0)), 1];
const textsSentTo = (model) => model.embeddingRequests.flatMap(({ input }) => input);
const setsAi = (admin, input) => admin.mutate("updateAiSettings", input, "{ enabled }");
const warnings = ({ logged }) => logged.filter((line) => line.includes("uses words only"));

async function finds(who, agent, request) {
  const query = `{ findCapabilities(agentId: "${agent.id}", request: "${request}") { name } }`;
  return (await who.ask(query))[0]?.name;
}

const untilFound = (who, agent, request, name) =>
  expect.poll(() => finds(who, agent, request), { timeout: 10_000 }).toBe(name);

const test = base.extend<{ agent: any }>({
  async agent({ admin, owner, model }, provide) {
    model.embed = byTopic;
    await setsAi(admin, { enabled: true, embeddingModel: model.reference });
    await owner.createsSkill({ name: "luthier", description: "Tunes a violin." });
    const farrier = await owner.createsSkill({ name: "farrier", description: "Shoes a horse." });
    const agent = await owner.createsAgent({ model: model.reference, tools: { reset: "NONE" } });
    await provide({ ...agent, farrier });
  },
});

test("words serve until the catalogue is embedded, and each text is embedded once, for every server", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  expect(await finds(owner, agent, "fiddle")).toBeUndefined();
  await untilFound(owner, agent, "fiddle", "luthier");

  await owner.mutate("updateSkill", { id: agent.farrier.id, description: "Bakes bread." });
  await untilFound(owner, agent, "loaf", "farrier");
  await using other = await startServer(cadre.databaseUrl);
  await untilFound(owner.at(other.url), agent, "loaf", "farrier");

  expect(textsSentTo(model).filter((text) => text.includes(":"))).toEqual([
    "farrier: Shoes a horse.",
    "luthier: Tunes a violin.",
    "farrier: Bakes bread.",
  ]);
});

test("the activator names a match by meaning alone, for the model to choose", async ({
  owner,
  agent,
  model,
}) => {
  const description = "Describes itself at length. ".repeat(35);
  for (let count = 0; count < 25; count++) await owner.createsSkill({ description });
  await untilFound(owner, agent, "pony", "farrier");
  model.script(calls({ name: "activate", arguments: { intent: "pony" } }), says("Done."));

  await owner.chats(agent, "My pony is lame");

  expect(model.requests[1].body.messages.at(-1).content).toMatch(
    /^Nothing was activated.*\n\n.*by names:\n- farrier \(skill\): Shoes a horse\./,
  );
});

test("another model behind the same name has the catalogue embedded again", async ({
  owner,
  agent,
  model,
}) => {
  await untilFound(owner, agent, "pony", "farrier");

  model.embed = (text) => [0, ...byTopic(text)];

  await untilFound(owner, agent, "pony", "farrier");
  expect(textsSentTo(model).filter((text) => text.startsWith("farrier"))).toHaveLength(2);
});

test("with AI off, words serve and the provider is sent nothing", async ({
  admin,
  owner,
  agent,
  model,
}) => {
  await untilFound(owner, agent, "pony", "farrier");
  const sent = textsSentTo(model);

  await setsAi(admin, { enabled: false });

  expect(await finds(owner, agent, "pony")).toBeUndefined();
  expect(await finds(owner, agent, "horse")).toBe("farrier");
  expect(textsSentTo(model)).toEqual(sent);
});

test("a provider that refuses the catalogue is logged, and words serve", async ({
  cadre,
  owner,
  agent,
  model,
}) => {
  model.embed = () => expect.unreachable("No such model.");
  const before = warnings(cadre).length;

  expect(await finds(owner, agent, "horse")).toBe("farrier");

  await expect.poll(() => warnings(cadre), { timeout: 10_000 }).toHaveLength(before + 1);
  expect(warnings(cadre).at(-1)).toContain("No such model.");
  expect(await finds(owner, agent, "violin")).toBe("luthier");
  expect(model.embeddingRequests).toHaveLength(1);
});

test("a provider that falls silent is given up on, and is not waited for again", async ({
  cadre,
  admin,
  owner,
  agent,
  model,
}) => {
  await untilFound(owner, agent, "pony", "farrier");
  const silent = createServer();
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${silent.address().port}/v1`;
  await admin.mutate("updateProvider", { id: model.id, baseUrl, apiKey: "sk-test" });
  const before = warnings(cadre).length;

  const found = [await finds(owner, agent, "horse"), await finds(owner, agent, "violin")];
  silent.close().closeAllConnections();

  expect(found).toEqual(["farrier", "luthier"]);
  expect(warnings(cadre)).toHaveLength(before + 1);
});
