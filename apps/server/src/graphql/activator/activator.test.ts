import { estimateTokens } from "@cadre/rules";
import { startMcpServer } from "@cadre/testkit/mcp-server";
import { calls, says } from "@cadre/testkit/model-server";
import { unique } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test as base } from "../../testing/fixtures.ts";
import { imports, skillFile } from "../../testing/skill-files.ts";

const reading = (name, description, more = {}) => ({
  name,
  description,
  annotations: { readOnlyHint: true },
  ...more,
});
const regions = Array.from({ length: 900 }, (_, number) => `region-${number}`);
const TOOLS = [
  reading("get_forecast", "Gives the weather forecast for a city."),
  reading("track_parcel", "Says where a parcel is."),
  reading("convert_currency", "Converts money between currencies."),
  reading("census", "Counts inhabitants.", {
    inputSchema: { type: "object", properties: { region: { enum: regions } } },
  }),
];

const activate = (input) => ({ name: "activate", arguments: input });
const offered = ({ body }) => (body.tools ?? []).map((tool) => tool.function.name);
const results = ({ body }) =>
  body.messages.filter(({ role }) => role === "tool").map(({ content }) => content);

function matches(who, { id }, request, more = "") {
  const selection = "{ kind chosen reference { id name source } }";
  return who.ask(
    `{ capabilityMatches(agentId: "${id}", request: "${request}" ${more}) ${selection} }`,
  );
}

async function addsServer(admin, user, fixture) {
  const input = { name: unique("town"), url: fixture.url, trusted: true };
  const { id, name } = await admin.mutate("createMcpServer", input, "{ id name }");
  if (user) await admin.grants({ id }, user, "USE");
  const tool = (own) => ({ id: `${id}/${own}`, name: `${name}_${own}` });
  return { id, name, tool, fixture };
}

const test = base.extend<{ town: any; agentWith: any }>({
  async town({ admin, owner }, provide) {
    await using fixture = await startMcpServer({ tools: TOOLS });
    await provide(await addsServer(admin, owner, fixture));
  },
  agentWith: ({ owner, model, town }, provide) =>
    provide((context = {}) =>
      owner.createsAgent({ model: model.reference, mcpServers: { set: [town.id] }, ...context }),
    ),
});

test("a confident match is activated, and stays for that conversation only", async ({
  owner,
  model,
  town,
  agentWith,
}) => {
  const [agent, { name }] = [await agentWith(), town.tool("get_forecast")];
  const search = activate({ intent: "weather forecasts for Oslo" });
  model.script(calls(search), says("Ready."), calls({ name }), says("Rain."), says("Hello."));

  const { conversationId } = await owner.chats(agent, "Will it rain?");
  await owner.chats(agent, "Go on", { conversationId });
  await owner.chats(agent, "Hello");

  const [first, second, later, , another] = model.requests;
  expect(results(second)).toEqual([`Activated tools: ${name}.`]);
  expect(offered(second)).toEqual([...offered(first), name]);
  expect(offered(later)).toEqual(offered(second));
  expect(offered(another)).toEqual(offered(first));
  expect(town.fixture.calls).toMatchObject([{ name: "get_forecast" }]);
});

test("a weak match and one past the budget are only named, and names activate them", async ({
  owner,
  model,
  town,
  agentWith,
}) => {
  const names = [town.tool("track_parcel").name, town.tool("census").name];
  model.script(
    calls(activate({ intent: "buy a parcel of farmland" }), activate({ intent: "census" })),
    calls(activate({ names: [...names, "teleport"] })),
    says("Ready."),
  );

  await owner.chats(await agentWith(), "Hello");

  const [first, second, third] = model.requests;
  const [weak, large, named] = results(third);
  expect(weak).toContain(`- ${names[0]} (tool): Says where a parcel is.`);
  expect(large).toContain(`- ${names[1]} (tool)`);
  expect(offered(second)).toEqual(offered(first));
  expect(named).toBe(
    `Nothing available is named teleport.\n\nActivated tools: ${names.join(", ")}.`,
  );
  expect(offered(third)).toEqual([...offered(first), ...names]);
});

test.for([
  { of: "the agent", setting: { mode: "CHAT" } },
  { of: "the agent", setting: { activation: "MANUAL" } },
  { of: "the conversation", setting: { mode: "CHAT" } },
  { of: "the conversation", setting: { activation: "MANUAL" } },
])(
  "$setting of $of holds whatever the model calls, also for what it had activated",
  async ({ of, setting }, { owner, model, town, agentWith }) => {
    const [agent, { name }] = [await agentWith(), town.tool("get_forecast")];
    const byName = activate({ names: [name] });
    model.script(calls(byName), says("Ready."), calls(byName), calls({ name }), says("No."));
    const { conversationId } = await owner.chats(agent, "Get ready");

    if (of === "the agent") await owner.edits(agent, setting);
    await owner.chats(agent, "Go", { conversationId, ...(of !== "the agent" && setting) });

    expect(results(model.requests.at(-1))).toEqual([
      `Activated tools: ${name}.`,
      "The tool activate is not available.",
      `The tool ${name} is not available.`,
    ]);
    const offeredSince = model.requests.slice(2).flatMap(offered);
    expect(offeredSince.filter((tool) => [name, "activate"].includes(tool))).toEqual([]);
    expect(town.fixture.calls).toEqual([]);
  },
);

test("what is denied, excepted or no longer shared is found neither by words nor by name", async ({
  admin,
  owner,
  editor,
  model,
  town,
  agentWith,
}) => {
  const [denied, excepted, refused] = TOOLS.map(({ name }) => town.tool(name));
  const other = await addsServer(admin, owner, town.fixture);
  const lent = await editor.createsSkill({ description: "Reads the weather." });
  const own = await owner.createsSkill({ description: "Wraps a parcel." });
  const byHand = await owner.createsSkill({ description: "Counts money.", modelInvocable: false });
  await editor.grants(lent, owner, "USE");
  const agent = await agentWith({
    mcpServers: { set: [town.id, other.id] },
    skills: { set: [lent.id, own.id, byHand.id] },
  });
  const intent = "weather parcel money";
  const before = await matches(owner, agent, intent);
  expect(before).toHaveLength(8);

  await owner.edits(agent, { deniedTools: { add: [denied.id] }, tools: { remove: [excepted.id] } });
  const choice = `agentId: "${agent.id}", toolId: "${refused.id}", rule: DENY`;
  await owner.ask(`mutation { setToolChoice(${choice}) { id } }`);
  await owner.does("setEnabled", own, "enabled: false");
  await editor.revokes(lent, owner);
  await admin.revokes(other, owner);
  const gone = [denied, excepted, refused, other.tool("census"), lent, own, byHand];
  const tries = ["name", "id"].map((key) => activate({ intent, names: gone.map((it) => it[key]) }));
  model.script(calls(...tries), says("Nothing."));
  await owner.chats(agent, "Hello");

  expect(await matches(owner, agent, intent)).toEqual([]);
  expect(results(model.requests[1])).toEqual(
    tries.map(
      ({ arguments: { names } }) =>
        `Nothing available is named ${names.join(", ")}.\n\nNothing was activated. Other words may find more.`,
    ),
  );
  expect(offered(model.requests[1])).toEqual(offered(model.requests[0]));
});

test("a person can try the search, which covers skills and both kinds of tool", async ({
  owner,
  town,
  agentWith,
}) => {
  const skill = await owner.createsSkill({ description: "Packs a parcel for posting." });
  const agent = await agentWith();

  expect(await matches(owner, agent, "track my parcel")).toEqual([
    {
      kind: "TOOL",
      chosen: true,
      reference: { id: town.tool("track_parcel").id, name: "track_parcel", source: town.name },
    },
    { kind: "SKILL", chosen: false, reference: { ...skill, source: null } },
  ]);
  expect(await matches(owner, agent, "ask a question", "first: 1")).toMatchObject([
    { reference: { id: "ask_person" } },
  ]);
  expect(await matches(owner, agent, " ")).toEqual([]);
  for (const tooMuch of [["x".repeat(10_001)], ["parcel", "first: 101"]]) {
    expect((await refusalOf(matches(owner, agent, ...tooMuch))).code).toBe("LIMIT_EXCEEDED");
  }
});

test("1,000 skills and 1,000 tools cost under 3,000 tokens, and a found skill brings its tools", async ({
  admin,
  owner,
  model,
  town,
  agentWith,
}) => {
  const requiredTools = ["get_forecast"];
  const picnic = await owner.createsSkill({ description: "Plans a picnic.", requiredTools });
  const numbers = Array.from({ length: 1_000 }, (_, number) => number);
  const files = numbers.map((n) => [`chore-${n}/SKILL.md`, skillFile(`chore-${n}`)]);
  await imports(owner, Object.fromEntries(files));
  await using many = await startMcpServer({
    tools: numbers.map((n) => reading(`gauge_${n}`, `Reads the gauge in room ${n}.`)),
  });
  const gauges = await addsServer(admin, owner, many);
  const agent = await agentWith({ mcpServers: { set: [town.id, gauges.id] } });
  model.script(
    calls(activate({ intent: "planning picnics" }), activate({ intent: "gauge of room 987" })),
    calls({ name: "expand_skill", arguments: { name: picnic.name } }),
    says("Done."),
  );

  await owner.chats(agent, "Hello");

  const [first, second, third] = model.requests;
  expect(estimateTokens(first.text)).toBeLessThan(3_000);
  expect(first.text).not.toContain(picnic.name);
  expect(results(second)[0]).toContain(`<skill>\n<name>${picnic.name}</name>`);
  expect(offered(second)).toEqual([...offered(first), gauges.tool("gauge_987").name]);
  expect(offered(third)).toEqual([...offered(second), town.tool("get_forecast").name]);
});
