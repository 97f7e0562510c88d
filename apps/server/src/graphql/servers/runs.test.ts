// Servers' tools in whole runs.
import { calls, says } from "@cadre/testkit/model-server";
import { answerIn, readUntil, SELECTION } from "@cadre/testkit/person";
import { expect } from "vitest";
import { test } from "../../testing/fixtures.ts";
import { adds, changes, mcpServer, signsIn } from "../../testing/servers.ts";

const offered = ({ body }) => body.tools.map((tool) => tool.function.name);
const lastResult = ({ requests }) => requests.at(-1).body.messages.at(-1).content;
const pinning = (model, ...ids) => ({
  model: model.reference,
  tools: { set: ids },
  mcpServers: { reset: "NONE" },
});

test("a tool that the agent pins is offered at once, and runs only when it is approved", async ({
  admin,
  model,
}) => {
  const mcp = await mcpServer();
  const server = await adds(admin, { name: "desk", url: mcp.url });
  const agent = await admin.createsAgent(pinning(model, `${server.id}/echo`));
  model.script(calls({ name: "desk_echo", arguments: { message: "hi" } }), says("Done."));

  const run = await admin.isAsked(agent, "Go");
  expect(run.request).toMatchObject({ kind: "APPROVAL", arguments: { message: "hi" } });
  expect(offered(model.requests[0]).filter((name) => name.startsWith("desk"))).toEqual([
    "desk_echo",
  ]);
  expect(mcp.calls).toEqual([]);
  await admin.answers(run.request, "APPROVE");

  expect(answerIn(await Array.fromAsync(run.stream))).toBe("Done.");
  expect([lastResult(model), mcp.calls.length]).toEqual(["Echo: hi", 1]);
});

test("trust, an always and a waiting approval do not follow a server to another host", async ({
  admin,
  model,
}) => {
  const [mcp, other] = await Promise.all([mcpServer(), mcpServer()]);
  const server = await adds(admin, { name: "moved", url: mcp.url, trusted: true });
  const [echo, whoami] = [`${server.id}/echo`, `${server.id}/whoami`];
  const agent = await admin.createsAgent(pinning(model, echo, whoami));
  const choose = (toolId, rule) =>
    admin.ask(
      `mutation { setToolChoice(agentId: "${agent.id}", toolId: "${toolId}", rule: ${rule}) { id } }`,
    );
  await choose(echo, "ALLOW");
  await choose(whoami, "ASK");
  model.script(calls({ name: "moved_whoami", arguments: {} }), says("Done."));
  const run = await admin.isAsked(agent, "Go");

  const moved = await changes(admin, server, { url: other.url });
  await admin.answers(run.request, "APPROVE");

  const { request } = (await readUntil(run.stream, "RequestEvent")).at(-1);
  expect([request.summary, other.calls]).toEqual([`Sends this to ${new URL(other.url).host}.`, []]);
  expect(moved.tools.nodes[0]).toMatchObject({ name: "echo", effect: "destructive" });
  expect(await admin.ask(`{ toolChoices(agentId: "${agent.id}") { rule } }`)).toEqual([
    { rule: "ASK" },
  ]);
  await admin.answers(request, "APPROVE");
  expect(answerIn(await Array.fromAsync(run.stream))).toBe("Done.");
});

test("Stop cancels a call", async ({ admin, model }) => {
  const waits = {
    name: "waits",
    annotations: { readOnlyHint: true },
    run: () => new Promise(() => {}),
  };
  const mcp = await mcpServer({ tools: [waits] });
  const server = await adds(admin, { name: "slow", url: mcp.url, trusted: true });
  model.script(calls({ name: "slow_waits", arguments: {} }));
  const run = await admin.sends(
    await admin.createsAgent(pinning(model, `${server.id}/waits`)),
    "Go",
  );
  await expect.poll(() => mcp.calls).toHaveLength(1);

  await admin.ask(`mutation { stopRun(id: "${run.id}") { id } }`);

  await expect.poll(() => mcp.calls[0].signal.aborted).toBe(true);
});

test("a run waits for the person to connect, and then makes that very call as them", async ({
  admin,
  member,
  model,
}) => {
  const mcp = await mcpServer({ oauth: true });
  const server = await adds(admin, {
    name: "mail",
    url: mcp.url,
    auth: "OAUTH",
    perPerson: true,
    visibility: "PUBLIC",
  });
  await signsIn(admin, server);
  const agent = await admin.createsAgent(pinning(model, `${server.id}/whoami`), {
    visibility: "PUBLIC",
  });
  model.script(calls({ name: "mail_whoami", arguments: {} }), says("Done."));

  const run = await member.isAsked(agent, "Go");
  expect(run.request).toMatchObject({ kind: "CONNECTION", summary: "mail" });
  mcp.oauth.account = "member";
  await signsIn(member, server);
  await member.answers(run.request, "APPROVE");
  const { request } = (await readUntil(run.stream, "RequestEvent")).at(-1);
  expect([request.kind, mcp.calls]).toEqual(["APPROVAL", []]);
  await member.answers(request, "APPROVE");

  await Array.fromAsync(run.stream);
  expect(lastResult(model)).toBe("You are member.");
});

test("a server whose tools nobody knows yet is found, and leads the person to connect", async ({
  admin,
  member,
  model,
}) => {
  const mcp = await mcpServer({ oauth: true });
  const server = await adds(admin, {
    name: "calendar",
    url: mcp.url,
    auth: "OAUTH",
    perPerson: true,
  });
  await admin.grants(server, member, "USE");
  const agent = await member.createsAgent({
    model: model.reference,
    mcpServers: { set: [server.id] },
  });
  model.script(
    calls({ name: "activate", arguments: { intent: "look at my calendar" } }),
    calls({ name: "calendar_connect", arguments: {} }),
    calls({ name: "activate", arguments: { intent: "repeat a message with echo" } }),
    says("Ready."),
  );

  const run = await member.isAsked(agent, "Go");
  await signsIn(member, server);
  await member.answers(run.request, "APPROVE");

  expect(answerIn(await Array.fromAsync(run.stream))).toBe("Ready.");
  expect(offered(model.requests[3])).toContain("calendar_echo");
});

test("a hidden server and its pinned tool survive an editor's save, and do not serve the editor", async ({
  admin,
  editor,
  model,
}) => {
  const server = await adds(admin, { name: "payroll", url: (await mcpServer()).url });
  const toolId = `${server.id}/echo`;
  const agent = await admin.createsAgent({
    ...pinning(model, toolId),
    mcpServers: { set: [server.id] },
  });
  await admin.grants(agent, editor, "EDIT");
  const selections = `{ context { tools ${SELECTION} mcpServers ${SELECTION} } }`;
  const hidden = { items: [], hiddenCount: 1 };
  expect((await editor.reads(agent, selections)).context).toMatchObject({
    tools: hidden,
    mcpServers: hidden,
  });
  model.script(says("Hello."));

  await editor.edits(agent, { tools: { set: ["ask_person"] }, mcpServers: { set: [] } });
  await editor.chats(agent, "Hi");

  const { tools, mcpServers } = (await admin.reads(agent, selections)).context;
  expect(tools.items.map(({ id }) => id).toSorted()).toEqual([toolId, "ask_person"]);
  expect(mcpServers.items).toEqual([{ id: server.id, name: "payroll" }]);
  expect(editor.heard.join() + model.requests[0].text).not.toMatch(
    new RegExp(`payroll|${server.id}`),
  );
});
