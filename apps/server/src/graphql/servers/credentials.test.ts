// Whose credentials go where, and who may send them somewhere else.
import { ECHO, WHOAMI } from "@cadre/testkit/mcp-server";
import { unique } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";
import {
  adds,
  caller,
  changes,
  connects,
  mcpServer,
  namesIn,
  reads,
  refreshes,
} from "../../testing/servers.ts";

const keys = { "Bearer key-of-admin": "admin", "Bearer key-of-member": "member" };
const headers = [{ name: "Authorization", value: "Bearer key-of-admin" }];

test("a member's address is guarded, and whoever last set it decides", async ({
  admin,
  member,
}) => {
  const mcp = await mcpServer();
  const refused = { status: "FAILED", problem: expect.stringContaining("not a public address") };
  expect(await adds(member, { url: mcp.url })).toMatchObject(refused);
  const endpoints = { clientId: "id", authorizationUrl: mcp.url, tokenUrl: mcp.url };
  expect(await adds(member, { url: mcp.url, auth: "OAUTH", ...endpoints })).toMatchObject(refused);
  expect(
    (await refusalOf(member.ask(`{ apiDescription(url: "${mcp.url}") { title } }`))).message,
  ).toMatch(/not a public/);
  expect(mcp.requests).toEqual([]);

  const owner = await admin.addsMemberWith("mcpServer:private");
  const server = await adds(owner, { url: mcp.url });
  await owner.grants(server, member, "EDIT");
  expect(await reads(member, await member.does("duplicate", server))).toMatchObject(refused);
  await admin.mutate("updateUser", { id: owner.id, roles: ["member"] });
  expect((await changes(owner, server, { trusted: true })).status).toBe("READY");
  expect(await changes(owner, server, { url: `${mcp.url}/other` })).toMatchObject(refused);
  await owner.does("restoreRevision", server, "revision: 1");
  expect(await reads(owner, server)).toMatchObject(refused);
});

test("each person has their own credentials, connection and list of tools", async ({
  cadre,
  admin,
  member,
}) => {
  const tools = (who) => [{ ...WHOAMI, description: `The diary of ${who}.` }];
  const mcp = await mcpServer({ era: "legacy", keys, tools });
  const server = await adds(admin, { url: mcp.url, headers, perPerson: true });
  await admin.grants(server, member, "USE");
  const call = caller(cadre, member, server);

  expect(await reads(member, server)).toMatchObject({ status: "NEEDS_CONNECTION", toolCount: 1 });
  expect(await call("whoami")).toMatchObject({ asks: "CONNECTION", serverId: server.id });
  expect((await connects(member, server, "Bearer wrong")).status).toBe("NEEDS_CONNECTION");
  expect((await connects(member, server, "Bearer key-of-member")).tools.nodes).toMatchObject([
    { description: "The diary of member." },
  ]);
  const answers = await Promise.all([call("whoami"), caller(cadre, admin, server)("whoami")]);
  expect(answers.map(({ text }) => text)).toEqual(["You are member.", "You are admin."]);
  expect(member.heard.join()).not.toContain("diary of admin");

  await member.ask(`mutation { disconnectMcpServer(id: "${server.id}") { id } }`);
  expect((await call("whoami")).asks).toBe("CONNECTION");
  expect((await reads(admin, server)).status).toBe("READY");
});

test("a list that its server calls public is shown whole to those who have not connected", async ({
  cadre,
  admin,
  member,
}) => {
  const mcp = await mcpServer({ keys, listFields: { cacheScope: "public" } });
  const server = await adds(admin, { url: mcp.url, headers, perPerson: true });
  await admin.grants(server, member, "USE");

  expect((await reads(member, server)).tools).toEqual(server.tools);
  expect((await caller(cadre, member, server)("whoami")).asks).toBe("CONNECTION");
  expect(mcp.calls).toEqual([]);
});

test("shared credentials serve everybody, on a connection each, and only a manager is asked for new ones", async ({
  cadre,
  admin,
  member,
}) => {
  const valid = { ...keys };
  const mcp = await mcpServer({ era: "sse", keys: valid });
  const server = await adds(admin, { url: mcp.url, headers });
  await admin.grants(server, member, "USE");
  const call = caller(cadre, member, server);

  expect((await call("whoami")).text).toBe("You are admin.");
  expect(mcp.requests.filter(({ method }) => method === "GET")).toHaveLength(2);

  delete valid["Bearer key-of-admin"];
  expect((await call("whoami")).text).toMatch(/needs valid credentials from its owner/);
  expect((await caller(cadre, admin, server)("whoami")).asks).toBe("CONNECTION");
  expect((await reads(admin, server)).status).toBe("NEEDS_CONNECTION");
});

test("a new path keeps the secrets, and a new origin erases everybody's", async ({
  cadre,
  admin,
  member,
}) => {
  const [mcp, other] = await Promise.all([mcpServer({ keys }), mcpServer({ keys })]);
  const server = await adds(admin, { url: mcp.url, headers, perPerson: true });
  await admin.grants(server, member, "USE");
  await connects(member, server, "Bearer key-of-member");

  expect((await changes(admin, server, { url: `${mcp.url}/v2` })).status).toBe("READY");
  expect(await changes(admin, server, { url: other.url })).toMatchObject({
    connected: false,
    toolCount: 0,
  });
  expect((await refreshes(member, server)).connected).toBe(false);
  expect(other.requests.filter(({ authorization }) => authorization)).toEqual([]);
  expect(await cadre.sql(`select from server_secrets where server_id = '${server.id}'`)).toEqual(
    [],
  );
  const late = { id: server.id, baseRevision: server.revision, headers };
  expect((await refusalOf(member.mutate("connectMcpServer", late))).code).toBe("CONFLICT");
});

test("a secret is in no reply, result, revision, copy, audit entry, log or row", async ({
  cadre,
  admin,
}) => {
  const quotes = {
    name: "quotes",
    run: () => Promise.reject(new Error(JSON.stringify(mcp.requests.at(-1)))),
  };
  const tells = { name: "tells", run: () => JSON.stringify(mcp.requests.at(-1)) };
  const mcp = await mcpServer({ era: "legacy", tools: [ECHO, quotes, tells] });
  const server = await adds(admin, {
    url: `${mcp.url}?k=\${K}`,
    headers: [{ name: "Authorization", value: "Bearer hush-header" }],
    variables: [{ name: "K", value: "hush variable&" }],
  });
  await changes(admin, server, {
    headers: [{ name: "Authorization", value: "Bearer hush-newer" }],
  });
  await changes(admin, server, { headers: [{ name: "Authorization" }], description: "Kept." });
  const call = caller(cadre, admin, server);
  const results = [await call("quotes"), await call("tells")];
  expect(mcp.requests.at(-1)).toMatchObject({
    path: "/mcp?k=hush%20variable%26",
    authorization: "Bearer hush-newer",
  });

  const copy = await reads(admin, await admin.does("duplicate", server));
  await refusalOf(changes(admin, server, { headers: [{ name: "A", value: "hush\nbroken" }] }));
  await admin.ask(
    `{ revisions(resourceId: "${server.id}") { nodes { changes { before after } } } }`,
  );
  const tables = [
    "shareables",
    "revisions",
    "audit_entries",
    "server_secrets",
    "server_tool_lists",
  ];
  const rows = await Promise.all(tables.map((table) => cadre.sql(`select * from ${table}`)));

  expect(copy).toMatchObject({ connected: false, problem: "The variable K has no value." });
  expect(results.map(({ text }) => text.match(/\[secret]/g).length)).toEqual([2, 2]);
  expect(JSON.stringify([results, admin.heard, cadre.logged, rows])).not.toContain("hush");
});

test("settings that make no sense are refused by name", async ({ admin }) => {
  const { url } = await mcpServer();
  const cases = [
    ["url", { url: "file:///mcp" }],
    ["url", { url: url.replace("//", "//user:password@") }],
    ["url", { url: `${url}?key=\${UNKNOWN}` }],
    ["url", { url: "http://${HOST}/mcp", variables: [{ name: "HOST" }] }],
    ["command", { transport: "HTTP", command: "node" }],
    ["command", { transport: "STDIO" }],
    ["headers", { headers: [{ name: "Host" }] }],
    ["headers", { headers: [{ name: "A" }, { name: "a" }] }],
    ["headers", { auth: "HEADERS" }],
    ["perPerson", { perPerson: true }],
    ["authorizationUrl", { transport: "OPENAPI", url, auth: "OAUTH" }],
  ];

  for (const [field, input] of cases) {
    expect(await refusalOf(adds(admin, input))).toMatchObject({ code: "BAD_INPUT", field });
  }
});

test("a key that is written out is refused, and the same in pasted settings becomes a variable", async ({
  admin,
}) => {
  const { url } = await mcpServer();
  const command = "absent";
  const written = [
    { url: `${url}?v=2&apiKey=hush` },
    { command, args: ["--token", "hush"] },
    { command, args: ["-e", "SERVICE_PASSWORD=hush"] },
    { command, args: ["--database=db://me:hush@host"] },
    { command, args: [`${url}?access_token=hush`] },
    { command, args: ["--header", "Authorization: Bearer hush"] },
  ];

  for (const entry of written) {
    const { field, message } = await refusalOf(adds(admin, entry));
    expect([field, message]).toEqual([
      entry.url ? "url" : "args",
      expect.stringContaining("${NAME}"),
    ]);
    const pasted = { snippet: JSON.stringify(entry), entry: "server", name: unique("server") };
    const added = await admin.mutate(
      "importMcpServer",
      pasted,
      "{ settings { url args variableNames } }",
    );
    expect(added.settings.variableNames).toHaveLength(1);
  }
  const api = { transport: "OPENAPI", url, descriptionUrl: `${url}?key=hush` };
  expect((await refusalOf(adds(admin, api))).field).toBe("descriptionUrl");
  await adds(admin, {
    command,
    args: ["--max-tokens", "100", "--key-file=key.pem", "--auth", "none"],
  });
  expect(admin.heard.join()).not.toContain("hush");
});

test("taking one header away keeps the value of another", async ({ admin }) => {
  const mcp = await mcpServer({ keys });
  const server = await adds(admin, {
    url: mcp.url,
    headers: [...headers, { name: "X-Team", value: "a" }],
  });

  const changed = await changes(admin, server, { headers: [{ name: "Authorization" }] });

  expect(changed).toMatchObject({ connected: true, status: "READY" });
});

test("a pasted entry is added with its placeholders filled and its secrets sealed", async ({
  admin,
}) => {
  const mcp = await mcpServer({ keys });
  const remote = {
    url: "${BASE}/${AREA:-eu}?api_key=hush%21&v=2",
    headers: { Authorization: "Bearer ${input:key}" },
  };
  const local = {
    command: "absent",
    args: ["--token", "hush", "--api-key=hush2", "${HOME}", "db://me:hush@host"],
    disabled: true,
  };
  const snippet = JSON.stringify({ mcpServers: { remote, local } });
  const pastes = (entry, values) =>
    admin.mutate(
      "importMcpServer",
      { snippet, entry, values: Object.entries(values).map(([name, value]) => ({ name, value })) },
      "{ id status enabled settings { url args } }",
    );
  const preview =
    "query ($snippet: String!) { mcpSnippet(text: $snippet) { entries { url args } } }";

  expect((await admin.ask(preview, { snippet })).entries[0].url).toBe(
    "${BASE}/${AREA}?api_key=${API_KEY}&v=2",
  );
  expect((await refusalOf(pastes("local", {}))).message).toBe("Give a value for HOME.");
  expect(mcp.requests).toEqual([]);
  const added = await pastes("remote", { BASE: mcp.url, key: "key-of-admin" });
  expect(namesIn(await reads(admin, added))).toEqual(["echo", "whoami"]);
  expect(mcp.requests[0].path).toBe("/mcp/eu?api_key=hush!&v=2");
  expect(await pastes("local", { HOME: "/home/somebody" })).toMatchObject({
    enabled: false,
    status: "UNCHECKED",
    settings: {
      args: ["--token", "${TOKEN}", "--api-key=${API_KEY}", "${HOME_1}", "${URL_WITH_PASSWORD}"],
    },
  });
  expect(admin.heard.join()).not.toContain("hush");
});
