import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { expect } from "vitest";
import { refusalOf, test as base } from "../../testing/fixtures.ts";
import {
  adds,
  caller,
  changes,
  mcpServer,
  namesIn,
  reads,
  refreshes,
  signsIn,
} from "../../testing/servers.ts";

const DESCRIPTION = `
openapi: 3.1.0
info: { title: Pets, version: "1" }
servers: [{ url: /v1 }]
paths:
  /pets/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get: { operationId: getPet, summary: Reads a pet. }
    delete: { operationId: deletePet }
`;
const [GET, DELETE] = ["GET /pets/{id}", "DELETE /pets/{id}"];

const test = base.extend<{ api: any }>({
  async api({ cadre: _ }, provide) {
    const api: any = { description: DESCRIPTION, requests: [], letsIn: () => true };
    await using server = createServer(async (request, response) => {
      const { method, url, headers } = request;
      if (url === "/openapi.yaml") return response.end(api.description);
      if (!api.letsIn(headers)) return response.writeHead(401).end();
      api.requests.push(
        `${method} ${url} ${String(headers["x-api-key"] ?? "")}${await readText(request)}`.trim(),
      );
      if (url.endsWith("/breaks")) return response.destroy();
      if (url.endsWith("/moves")) return response.writeHead(307, { location: "/v1/pets/1" }).end();
      response.writeHead(url.endsWith("/none") ? 404 : 200).end(`{"name":"Rex"}`);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    api.descriptionUrl = `${origin}/openapi.yaml`;
    api.input = { transport: "OPENAPI", url: `${origin}/v1`, operations: [GET, DELETE] };
    await provide(api);
    server.closeAllConnections();
  },
});

test("the chosen operations become tools, which are called with the credentials and never twice", async ({
  cadre,
  admin,
  api,
}) => {
  const headers = [{ name: "X-Api-Key", value: "team-key" }];
  const server = await adds(admin, {
    ...api.input,
    descriptionText: DESCRIPTION,
    operations: [GET],
    headers,
  });
  const call = caller(cadre, admin, server);

  expect(server.tools.nodes).toMatchObject([{ name: "getPet", effect: "read" }]);
  expect(await call("getPet", { id: "a/b" })).toEqual({
    ok: true,
    text: `HTTP 200\n{"name":"Rex"}`,
  });
  expect(await call("getPet", { id: "none" })).toMatchObject({ ok: false });
  expect((await call("getPet")).text).toBe("id is required.");

  const widened = await changes(admin, server, { operations: [GET, DELETE, "GET /absent"] });
  expect(widened.tools.nodes[1]).toMatchObject({ name: "deletePet", effect: "destructive" });
  expect(widened.leftOut).toMatchObject([{ name: "GET /absent" }]);
  expect((await call("deletePet", { id: "breaks" })).text).toMatch(/outcome is unknown/);
  expect((await call("deletePet", { id: "moves" })).text).toBe("HTTP 307\nLocation: /v1/pets/1");
  expect(api.requests).toEqual(
    [
      "GET /v1/pets/a%2Fb",
      "GET /v1/pets/none",
      "DELETE /v1/pets/breaks",
      "DELETE /v1/pets/moves",
    ].map((line) => `${line} team-key`),
  );

  const copy = await reads(admin, await admin.does("duplicate", server));
  expect([namesIn(copy), copy.connected]).toEqual([["getPet", "deletePet"], false]);
  await admin.does("restoreRevision", server, "revision: 1");
  expect(namesIn(await reads(admin, server))).toEqual(["getPet"]);
  expect((await refusalOf(changes(admin, server, { descriptionText: "[]" }))).field).toBe(
    "descriptionText",
  );
});

test("a description at an address is read before saving, and again on a refresh", async ({
  admin,
  api,
}) => {
  const { descriptionUrl } = api;
  const preview = await admin.ask(
    `{ apiDescription(url: "${descriptionUrl}") { servers operations { key } } }`,
  );
  const server = await adds(admin, { ...api.input, descriptionUrl });
  expect(preview).toEqual({
    servers: [api.input.url],
    operations: [{ key: GET }, { key: DELETE }],
  });

  api.description = DESCRIPTION.replace("getPet", "readPet");
  expect(namesIn(await refreshes(admin, server))).toEqual(["readPet", "deletePet"]);
  api.description = "<html>";
  expect(await refreshes(admin, server)).toMatchObject({ status: "FAILED", toolCount: 2 });
  expect(await reads(admin, server, "{ settings { api { title } } }")).toEqual({
    settings: { api: { title: "Pets" } },
  });
});

test("a service signs people in at given endpoints, and refreshes their tokens", async ({
  cadre,
  admin,
  api,
}) => {
  const { oauth } = await mcpServer();
  oauth.clients.set("cadre", "client-secret");
  api.letsIn = ({ authorization }) => oauth.callerOf(authorization);
  const server = await adds(admin, {
    ...api.input,
    descriptionText: DESCRIPTION,
    auth: "OAUTH",
    perPerson: true,
    clientId: "cadre",
    clientSecret: "client-secret",
    authorizationUrl: `${oauth.origin}/authorize`,
    tokenUrl: `${oauth.origin}/token`,
  });
  const deletes = () => caller(cadre, admin, server)("deletePet", { id: "1" });

  expect((await deletes()).asks).toBe("CONNECTION");
  await signsIn(admin, server);
  oauth.accessTokens.clear();

  expect((await deletes()).ok).toBe(true);
  expect(api.requests).toEqual(["DELETE /v1/pets/1"]);
});
