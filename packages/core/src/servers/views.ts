// Servers as one person sees them.
import { may } from "@cadre/rules";
import { Type } from "typebox";
import {
  badCursor,
  DEFAULT_PAGE_SIZE,
  Id,
  Input,
  operation,
  type Page,
  SEARCH_FIELDS,
} from "../platform/index.ts";
import { findSeen, ListInput, listSeen, requireLevel, requireSeen } from "../sharing/index.ts";
import type { Tool } from "../tools/index.ts";
import { isConnected } from "./credentials.ts";
import { ANY_SERVER, type LeftOutTool, ServerSecret, type ServerStatus } from "./entities.ts";
import { storedDescription } from "./openapi.ts";
import { Keeper } from "./secrets.ts";
import { CONNECT_TOOL, listsFor } from "./tool-lists.ts";
import { toolsOfServers } from "./tools.ts";
import { listsPerPerson } from "./settings.ts";

export interface ServerState {
  id: string;
  status: ServerStatus;
  problem: string | null | undefined;
  protocol: string | null | undefined;
  checkedAt: Date | undefined;
  connected: boolean;
  hasClientSecret: boolean;
  toolCount: number;
  leftOut: LeftOutTool[];
}

export const getServer = operation({
  name: "mcpServer.get",
  input: Input({ id: Id }),
  permission: "mcpServer:read",
  effect: "read",
  run: ({ id }, call) => requireSeen(call, ANY_SERVER, id),
});

export const listServers = operation({
  name: "mcpServer.list",
  input: ListInput,
  permission: "mcpServer:read",
  effect: "read",
  run: (input, call) => listSeen(call, ANY_SERVER, input),
});

export const getServerStates = operation({
  name: "mcpServer.states",
  input: Input({ ids: Type.Array(Id) }),
  permission: "mcpServer:read",
  effect: "read",
  async run({ ids }, call): Promise<ServerState[]> {
    const { em, platform, actor } = call;
    const servers = await findSeen(call, ANY_SERVER, ids);
    const serverId = servers.map(({ id }) => id);
    const lists = await listsFor(em, servers, actor.id);
    const secrets = await em.find(ServerSecret, { serverId, holderId: [actor.id, ...serverId] });
    const secretsOf = Map.groupBy(secrets, (secret) => secret.serverId);
    return servers.map((server) => {
      const { own, shown } = lists.get(server.id)!;
      const keeper = new Keeper(platform, server, secretsOf.get(server.id));
      const connected = isConnected(server, keeper, actor.id);
      const status = own?.status ?? "UNCHECKED";
      // A cause may quote a command's output or a private host.
      const seesCause = listsPerPerson(server) || may(actor, "EDIT", server);
      return {
        id: server.id,
        status: connected || status === "FAILED" ? status : "NEEDS_CONNECTION",
        problem: seesCause ? own?.problem : null,
        protocol: shown?.protocol,
        checkedAt: own?.checkedAt,
        connected,
        hasClientSecret: Boolean(keeper.get(server.id, "client")?.secret),
        toolCount: shown?.toolCount ?? 0,
        leftOut: own?.leftOut ?? [],
      };
    });
  },
});

export const listServerTools = operation({
  name: "mcpServer.tools",
  input: Input({ id: Id, ...SEARCH_FIELDS }),
  permission: "mcpServer:read",
  effect: "read",
  async run({ id, search, first, after }, call): Promise<Page<Tool>> {
    await requireSeen(call, ANY_SERVER, id);
    if (after && !/^\d{1,9}$/.test(after)) throw badCursor();
    const all = (await toolsOfServers(call.platform, call.em, [id], call.actor.id)).get(id) ?? [];
    const words = search?.toLowerCase().match(/\S+/g) ?? [];
    const tools = all.filter((tool) => {
      const ownName = tool.id!.slice(id.length + 1);
      const text = `${ownName} ${tool.description}`.toLowerCase();
      return ownName !== CONNECT_TOOL && words.every((word) => text.includes(word));
    });
    const start = Number(after ?? 0);
    const nodes = tools.slice(start, start + (first ?? DEFAULT_PAGE_SIZE));
    const end = start + nodes.length;
    return {
      nodes,
      pageInfo: { hasNextPage: end < tools.length, endCursor: nodes.length > 0 ? `${end}` : null },
      totalCount: async () => tools.length,
    };
  },
});

export const getServerApi = operation({
  name: "mcpServer.api",
  input: Input({ id: Id }),
  permission: "mcpServer:read",
  effect: "read",
  async run({ id }, call) {
    requireLevel(call, "EDIT", await requireSeen(call, ANY_SERVER, id), "read its description");
    return storedDescription(call.em, id);
  },
});
