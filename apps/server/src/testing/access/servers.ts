import { startMcpServer } from "@cadre/testkit/mcp-server";
import { type Person, unique } from "@cadre/testkit/person";
import { onTestFinished } from "vitest";
import { type Calls, once, type Scene } from "../access-calls.ts";

export const table = `
  Query.mcpServer                           | 401        404     yes   yes     yes      yes
  Query.mcpServers                          | 401        -       yes   yes     yes      yes
  McpServer.settings                        | 401        404     -     yes     yes      yes
  McpServer.problem                         | 401        404     -     yes     yes      yes
  Mutation.createMcpServer                  | 401        yes     yes   yes     yes      yes
  Mutation.createMcpServer command          | 401        403     403   403     403      yes
  Mutation.updateMcpServer name             | 401        404     403   yes     yes      yes
  Mutation.updateMcpServer trusted          | 401        404     403   403     yes      yes
  Mutation.updateMcpServer url              | 401        404     403   403     403      403
  Mutation.updateMcpServer command's name   | 401        404     403   403     403      yes
  Mutation.duplicate server                 | 401        404     403   yes     yes      yes
  Mutation.duplicate command                | 401        404     403   403     403      yes
  Mutation.grantAccess command              | 401        404     403   403     403      yes
  Mutation.restoreRevision command          | 401        404     403   403     403      yes
  Mutation.restoreFromTrash command         | 401        404     403   403     403      yes
  Mutation.setEnabled command               | 401        404     403   403     403      yes
  Mutation.setVisibility public server      | 401        404     403   403     403      yes
  Mutation.refreshMcpServer                 | 401        404     403   yes     yes      yes
  Mutation.connectMcpServer shared          | 401        404     403   403     yes      yes
  Mutation.connectMcpServer own             | 401        404     yes   yes     yes      yes
  Mutation.disconnectMcpServer shared       | 401        404     403   403     yes      yes
  Mutation.beginMcpAuthorization shared     | 401        404     403   403     yes      yes
  Mutation.finishMcpAuthorization own       | 401        404     yes   yes     yes      yes
  Mutation.finishMcpAuthorization another's | 401        404     404   404     404      404
  Query.apiDescription                      | 401        yes     yes   yes     yes      yes
  Query.mcpSnippet                          | 401        yes     yes   yes     yes      yes
  Mutation.importMcpServer                  | 401        yes     yes   yes     yes      yes
  Mutation.importMcpServer command          | 401        403     403   403     403      yes
`;

export const open = {
  ApiDescription: "description leftOut operations securitySchemes servers title",
  ApiOperation: "deprecated key method name path summary tags",
  ApiSecurityScheme: "authorizationUrl header kind name prefix reason scopes tokenUrl",
  LeftOutTool: "name reason",
  McpPlaceholder: "defaultValue description name",
  McpServer: `
    auth can canConnect checkedAt connected description enabled headerNames host id leftOut name
    owner perPerson protocol revision status toolCount tools transport trashed trusted updatedAt
    visibility writableFields`,
  McpServerConnection: "nodes pageInfo totalCount",
  McpServerSettings: `
    api args authorizationUrl clientId command descriptionUrl hasClientSecret operations
    reachesPrivate scope tokenUrl url variableNames`,
  McpSnippet: "entries problems",
  McpSnippetEntry: `
    args command disabled headerNames name placeholders problems transport url variableNames`,
  McpTool: "description effect id modelName name parameters",
  McpToolConnection: "nodes pageInfo totalCount",
};

/** With a variable that has no value, it is never started. */
const COMMAND = { command: "node", variables: [{ name: "UNSET" }] };
const headers = [{ name: "Authorization", value: "Bearer key" }];
const API = JSON.stringify({
  openapi: "3.1.0",
  info: { title: "Pets" },
  paths: { "/pets": { get: {} } },
});

async function address(options = {}) {
  const mcp = await startMcpServer(options);
  onTestFinished(() => mcp.close());
  return mcp.url;
}

export function calls({ cadre: { admin }, owner, grantees }: Scene): Calls {
  const create = (who: Person, input = {}) =>
    who.mutate("createMcpServer", { name: unique("server"), ...input }, "{ id name }");
  async function shared(input = {}, by = owner) {
    const server = await create(by, input);
    for (const [level, person] of Object.entries(grantees)) await by.grants(server, person, level);
    return server;
  }
  const plain = once(() => shared());
  const keyed = once(() => shared({ headers }));
  const personal = once(() => shared({ headers, perPerson: true }));
  const command = once(() => shared(COMMAND, admin));
  const read = (field: string) => async (who: Person) =>
    (await who.ask(`{ mcpServer(id: "${(await plain()).id}") { value: ${field} } }`)).value;
  const update = (server: typeof plain, input: () => object) => async (who: Person) =>
    who.mutate("updateMcpServer", { id: (await server()).id, ...input() });
  const connect = (server: typeof plain) => async (who: Person) =>
    who.mutate("connectMcpServer", { id: (await server()).id, headers });
  const does = (server: typeof plain, mutation: string, more?: string) => async (who: Person) =>
    who.does(mutation, await server(), more);
  const byId = (server: typeof plain, mutation: string) => async (who: Person) =>
    who.ask(`mutation { ${mutation}(id: "${(await server()).id}") { id } }`);

  async function signingIn(perPerson: boolean) {
    const server = await shared(
      { url: await address({ oauth: true }), auth: "OAUTH", perPerson },
      admin,
    );
    await admin.grants(server, owner, "USE");
    return server;
  }
  const [sharedSignIn, ownSignIn, othersSignIn] = [false, true, true].map((perPerson) =>
    once(() => signingIn(perPerson)),
  );
  const begin = async (who: Person, server: typeof plain) =>
    who.ask(`mutation { beginMcpAuthorization(id: "${(await server()).id}") }`);
  async function finish(who: Person, page: string) {
    const back = (await fetch(page, { redirect: "manual" })).headers.get("location")!;
    return who.mutate("finishMcpAuthorization", Object.fromEntries(new URL(back).searchParams));
  }
  const imports = (entry: object) => (who: Person) =>
    who.mutate("importMcpServer", {
      snippet: JSON.stringify({ pasted: { ...entry, disabled: true } }),
      entry: "pasted",
      name: unique("server"),
    });

  return {
    "Query.mcpServer": read("id"),
    "Query.mcpServers": async (who) =>
      (await who.ask(`{ mcpServers(search: "${(await keyed()).name}") { nodes { id } } }`)).nodes,
    "McpServer.settings": read("settings { url }"),
    "McpServer.problem": read("problem"),
    "Mutation.createMcpServer": (who) => create(who),
    "Mutation.createMcpServer command": (who) => create(who, COMMAND),
    "Mutation.updateMcpServer name": update(plain, () => ({ name: unique("server") })),
    "Mutation.updateMcpServer trusted": update(plain, () => ({ trusted: true })),
    "Mutation.updateMcpServer url": async (who) =>
      who.mutate("updateMcpServer", { id: (await plain()).id, url: await address() }),
    "Mutation.updateMcpServer command's name": update(command, () => ({ name: unique("server") })),
    "Mutation.duplicate server": does(plain, "duplicate"),
    "Mutation.duplicate command": does(command, "duplicate"),
    "Mutation.grantAccess command": async (who) => who.grants(await command(), owner, "MANAGE"),
    "Mutation.restoreRevision command": does(command, "restoreRevision", "revision: 1"),
    "Mutation.restoreFromTrash command": does(command, "restoreFromTrash"),
    "Mutation.setEnabled command": does(command, "setEnabled", "enabled: true"),
    "Mutation.setVisibility public server": async (who) => {
      const server = await shared();
      const published = await who.does("setVisibility", server, "visibility: PUBLIC");
      await owner.does("moveToTrash", server);
      return published;
    },
    "Mutation.refreshMcpServer": byId(plain, "refreshMcpServer"),
    "Mutation.connectMcpServer shared": connect(keyed),
    "Mutation.connectMcpServer own": connect(personal),
    "Mutation.disconnectMcpServer shared": byId(keyed, "disconnectMcpServer"),
    "Mutation.beginMcpAuthorization shared": (who) => begin(who, sharedSignIn!),
    "Mutation.finishMcpAuthorization own": async (who) => finish(who, await begin(who, ownSignIn!)),
    "Mutation.finishMcpAuthorization another's": async (who) =>
      finish(who, await begin(owner, othersSignIn!)),
    "Query.apiDescription": (who) =>
      who.ask("query ($text: String) { apiDescription(text: $text) { title } }", { text: API }),
    "Query.mcpSnippet": (who) => who.ask(`{ mcpSnippet(text: "{}") { problems } }`),
    "Mutation.importMcpServer": async (who) => imports({ url: await address() })(who),
    "Mutation.importMcpServer command": imports({ command: "node" }),
  };
}
