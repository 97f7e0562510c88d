// What an agent's editors and managers can do with, and learn of, servers' tools that they cannot see.
import { WHOAMI } from "@cadre/testkit/mcp-server";
import { calls, says } from "@cadre/testkit/model-server";
import { readUntil } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";
import { adds, changes, connects, mcpServer } from "../../testing/servers.ts";

test("an editor cannot lift a hidden tool's exception by making the tools a list", async ({
  admin,
  editor,
}) => {
  const server = await adds(admin, { url: (await mcpServer()).url });
  const agent = await admin.createsAgent({
    mcpServers: { set: [server.id] },
    tools: { remove: [`${server.id}/whoami`] },
  });
  await admin.grants(agent, editor, "EDIT");
  const inReach = async () =>
    (await admin.reads(agent, "{ effective { onDemandToolCount } }")).effective.onDemandToolCount;

  for (const tools of [{ set: ["ask_person"] }, { reset: "NONE", dropHidden: true }]) {
    const refusal = await refusalOf(editor.edits(agent, { tools }));
    expect(refusal).toMatchObject({ code: "FORBIDDEN", field: "context.tools" });
  }
  await editor.edits(agent, { tools: { reset: "ALL", remove: ["ask_person"] } });
  expect(await inReach()).toBe(1);

  await admin.edits(agent, { tools: { reset: "NONE" } });
  expect(await inReach()).toBe(2);
});

test("a preview and a sent exchange show no tool as it is listed only to another person", async ({
  admin,
  member,
  model,
}) => {
  const keys = { "Bearer key-of-admin": "admin", "Bearer key-of-member": "member" };
  const tools = (who) => [
    { name: "common", description: "The same for all." },
    { ...WHOAMI, description: `The diary of ${who}.` },
    { name: `only_${who}` },
  ];
  const { url } = await mcpServer({ era: "legacy", keys, tools });
  const headers = [{ name: "Authorization", value: "Bearer key-of-admin" }];
  const server = await adds(admin, { name: "notes", url, headers, perPerson: true });
  const agent = await admin.createsAgent({
    model: model.reference,
    mcpServers: { set: [server.id] },
  });
  for (const thing of [server, agent]) await admin.grants(thing, member, "USE");
  await connects(member, server, "Bearer key-of-member");
  model.script(says("Hello."));
  const pins = tools("member").map(({ name }) => `${server.id}/${name}`);
  const run = await member.chats(agent, "Hi", { pins });
  const feedback = await member.rates(run, "UP");
  await member.doesToRun("sendFeedback", run);

  const { effective } = await admin.reads(
    agent,
    `{ effective(userId: "${member.id}") { toolRules { tool { name description } } } }`,
  );
  const { round } =
    await admin.ask(`{ inspection(runId: "${run.id}", feedbackId: "${feedback.id}") {
    round(number: 1) { hiddenToolCount tools { name description } }
  } }`);

  for (const shown of [effective, round].map((view) => JSON.stringify(view))) {
    expect(shown).toContain("The same for all.");
    expect(shown).not.toContain("member");
  }
  expect(round.hiddenToolCount).toBe(2);
});

test("an approval goes to the tool that asked, though another has taken its name", async ({
  admin,
  model,
}) => {
  const [asked, other] = await Promise.all([mcpServer(), mcpServer()]);
  const first = await adds(admin, { name: "desk", url: asked.url });
  const second = await adds(admin, { url: other.url, trusted: true });
  const agent = await admin.createsAgent({
    model: model.reference,
    tools: { set: [first, second].map(({ id }) => `${id}/echo`) },
  });
  model.script(calls({ name: "desk_echo", arguments: { message: "hi" } }), says("Done."));
  const run = await admin.isAsked(agent, "Go");
  await changes(admin, first, { name: "old-desk" });
  await changes(admin, second, { name: "desk" });

  await admin.answers(run.request, "APPROVE");

  await readUntil(run.stream, "DoneEvent");
  expect([asked.calls.length, other.calls.length]).toEqual([1, 0]);
});

test("a tool's name is unknown to whoever may not use its server", async ({ admin, member }) => {
  const server = await adds(admin, { name: "vault", url: (await mcpServer()).url });
  const ofServer = ["vault_echo", "echo", `${server.id}/echo`];
  const query = `{ unknownTools(names: ${JSON.stringify(["ask_person", ...ofServer, "absent"])}) }`;

  expect(await admin.ask(query)).toEqual(["absent"]);
  expect(await member.ask(query)).toEqual([...ofServer, "absent"]);
});
