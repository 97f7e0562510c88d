import { invoke } from "@cadre/core/platform";
import {
  AUTH_KINDS,
  getServer,
  getServerApi,
  getServerStates,
  listServers,
  listServerTools,
  mayConnect,
  type McpServer as ServerRow,
  SERVER_STATUSES,
  type ServerState,
  TRANSPORTS,
} from "@cadre/core/servers";
import type { Seen } from "@cadre/core/sharing";
import type { Tool } from "@cadre/core/tools";
import { may, notFound, splitToolId } from "@cadre/rules";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { connectionOf, ID_ARGS, LIST_ARGS, listing, SEARCH_ARGS } from "../connections.ts";
import { batched, type Context } from "../context.ts";
import { Shareable } from "../sharing/shareable.ts";
import { ApiDescription, LeftOutTool, SLOW } from "./apis.ts";

type Server = Seen<ServerRow>;

export const McpTransport = builder.enumType("McpTransport", {
  description: "HTTP finds the protocol's era, or old SSE, by itself. STDIO runs a command.",
  values: TRANSPORTS,
});

export const McpAuth = builder.enumType("McpAuth", { values: AUTH_KINDS });

const McpServerStatus = builder.enumType("McpServerStatus", { values: SERVER_STATUSES });

// Not cached, since an earlier mutation of the same request may have changed it.
const loadState = batched(getServerStates, { cache: false });

function state<Field extends keyof ServerState>(field: Field) {
  return async ({ id }: Server, _args: object, context: Context): Promise<ServerState[Field]> => {
    const loaded = await loadState(context, id);
    if (!loaded) throw notFound("server");
    return loaded[field];
  };
}

const McpTool = builder.objectRef<Tool>("McpTool").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.id({ description: "What an agent's tools select it by.", resolve: ({ id }) => id! }),
    name: t.string({ resolve: ({ id }) => splitToolId(id!)!.ownName }),
    modelName: t.exposeString("name", { description: "What a model calls it." }),
    description: t.exposeString("description"),
    effect: t.exposeString("effect", { description: "read, write or destructive." }),
    parameters: t.expose("parameters", { type: "JSON" }),
  }),
});

const McpToolConnection = connectionOf(McpTool);

const McpServerSettings = builder.objectRef<Server>("McpServerSettings").implement({
  description: "Text that is not set is empty. No secret is ever returned.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    url: t.string({ resolve: ({ settings }) => settings.url }),
    command: t.string({ resolve: ({ settings }) => settings.command }),
    args: t.stringList({ resolve: ({ settings }) => settings.args }),
    variableNames: t.stringList({ resolve: ({ settings }) => settings.variables }),
    clientId: t.string({ resolve: ({ settings }) => settings.clientId }),
    hasClientSecret: t.boolean({ resolve: state("hasClientSecret") }),
    scope: t.string({ resolve: ({ settings }) => settings.scope }),
    authorizationUrl: t.string({ resolve: ({ settings }) => settings.authorizationUrl }),
    tokenUrl: t.string({ resolve: ({ settings }) => settings.tokenUrl }),
    descriptionUrl: t.string({ resolve: ({ settings }) => settings.descriptionUrl }),
    operations: t.stringList({ resolve: ({ settings }) => settings.operations }),
    reachesPrivate: t.exposeBoolean("reachesPrivate", {
      description: "Whoever last set its addresses had mcpServer:private.",
    }),
    api: t.field({
      type: ApiDescription,
      nullable: true,
      extensions: SLOW,
      resolve: ({ id }, _args, { caller }) => invoke(getServerApi, { id }, caller),
    }),
  }),
});

export const McpServer = builder.objectRef<Server>("McpServer").implement({
  description: "An MCP server or an OpenAPI service, whose tools agents load on demand.",
  interfaces: [Shareable],
  authScopes: SIGNED_IN,
  fields: (t) => ({
    transport: t.expose("transport", { type: McpTransport }),
    auth: t.field({ type: McpAuth, resolve: ({ settings }) => settings.auth }),
    perPerson: t.boolean({
      description: "Each person connects with their own credentials.",
      resolve: ({ settings }) => settings.perPerson,
    }),
    trusted: t.boolean({
      description: "What it says of its tools' effects counts. Otherwise all are destructive.",
      resolve: ({ settings }) => settings.trusted,
    }),
    host: t.string({
      description: "Where calls and credentials go. Empty for a command.",
      resolve: ({ settings }) => URL.parse(settings.url)?.host ?? "",
    }),
    headerNames: t.stringList({ resolve: ({ settings }) => settings.headers }),
    settings: t.field({
      type: McpServerSettings,
      nullable: true,
      description: "Null without edit access.",
      resolve: (server, _args, { caller }) => (may(caller.actor!, "EDIT", server) ? server : null),
    }),
    status: t.field({
      type: McpServerStatus,
      description: "For the viewer.",
      resolve: state("status"),
    }),
    problem: t.string({
      nullable: true,
      description: "The cause of the status, for editors and for a person's own connection.",
      resolve: state("problem"),
    }),
    protocol: t.string({ nullable: true, resolve: state("protocol") }),
    checkedAt: t.field({ type: "DateTime", nullable: true, resolve: state("checkedAt") }),
    connected: t.boolean({
      description: "Cadre holds the credentials for the viewer's calls, or none are set up.",
      resolve: state("connected"),
    }),
    canConnect: t.boolean({ resolve: mayConnect }),
    toolCount: t.int({ resolve: state("toolCount") }),
    leftOut: t.field({ type: [LeftOutTool], resolve: state("leftOut") }),
    tools: t.field({
      type: McpToolConnection,
      description: "In the server's order.",
      args: SEARCH_ARGS,
      extensions: { cost: 400 },
      resolve: ({ id }, args, { caller }) => invoke(listServerTools, { ...args, id }, caller),
    }),
  }),
});

const McpServerConnection = connectionOf(McpServer);

builder.queryFields((t) => ({
  mcpServer: t.field({ type: McpServer, nullable: true, args: ID_ARGS, ...calling(getServer) }),
  mcpServers: t.field({
    type: McpServerConnection,
    description: "Those that the caller may see, by name.",
    args: LIST_ARGS,
    ...listing(listServers),
  }),
}));
