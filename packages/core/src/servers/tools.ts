// Stored lists as the tools of a run. Nothing here calls a server until a tool is run.
import type { EntityManager } from "@mikro-orm/postgresql";
import { LRUCache } from "lru-cache";
import { perPlatform, type Platform } from "../platform/index.ts";
import type { Tool } from "../tools/index.ts";
import { accepting } from "./arguments.ts";
import { callServerTool, connectFirst } from "./calling.ts";
import { McpServer, type StoredTool, ToolList } from "./entities.ts";
import { listsPerPerson } from "./settings.ts";
import { CONNECT_TOOL, type ListsFor, listsFor } from "./tool-lists.ts";

const CACHED_TOOLS = 100_000;
const MAX_NAME_LENGTH = 64;
const MAX_LABEL_LENGTH = 24;

function plain(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\w-]+/g);
  return words?.join("_") ?? "";
}

/** Where two come out alike, the effective agent gives each an ending. */
export function modelName(serverName: string, toolName: string): string {
  const label = plain(serverName).slice(0, MAX_LABEL_LENGTH);
  const start = /^[A-Za-z]/.test(label) ? label : `mcp${label}`;
  return `${start}_${plain(toolName) || "tool"}`.slice(0, MAX_NAME_LENGTH);
}

function toolOf({ id, name, settings }: McpServer, stored: StoredTool): Tool {
  const host = URL.parse(settings.url)?.host;
  return {
    id: `${id}/${stored.name}`,
    name: modelName(name, stored.name),
    description: stored.description,
    parameters: stored.inputSchema,
    effect: settings.trusted || stored.operation ? stored.effect : "destructive",
    sendsData: true,
    accept: accepting(stored.inputSchema),
    // An approval holds for the summary that was shown, and so for this host only.
    ...(host && { summarize: async () => `Sends this to ${host}.` }),
    run: (input, context) => callServerTool(id, stored, input, context),
  };
}

/** It sends nothing of what the model wrote, so it needs no approval. */
function connectingTool({ id, name }: McpServer, ownName: string, description: string): Tool {
  return {
    id: `${id}/${ownName}`,
    name: modelName(name, ownName),
    description,
    parameters: { type: "object", properties: {} },
    effect: "read",
    accept: (written) => written,
    run: (_input, context) => connectFirst(id, context),
  };
}

function build(server: McpServer, stored: readonly StoredTool[], namesOnly: boolean): Tool[] {
  const unknown = `A tool of ${server.name}. Call it to have the person connect their account.`;
  const tools = stored.map((tool) =>
    namesOnly ? connectingTool(server, tool.name, unknown) : toolOf(server, tool),
  );
  if (!listsPerPerson(server)) return tools;
  const about = `Connects the person's account at ${server.name}, to get its tools. ${server.description}`;
  return [...tools, connectingTool(server, CONNECT_TOOL, about.trim())];
}

/** The same objects for as long as a list stays the same, since indexes are keyed by them. */
const built = perPlatform(
  () =>
    new LRUCache<string, Tool[]>({
      maxSize: CACHED_TOOLS,
      sizeCalculation: (tools) => tools.length + 1,
    }),
);

function keyOf({ id, name, description, settings }: McpServer, lists: ListsFor): string {
  const { url, trusted, perPerson } = settings;
  const { shown, namesOnly } = lists;
  return JSON.stringify([id, name, description, url, trusted, perPerson, shown?.digest, namesOnly]);
}

export async function toolsOfServers(
  platform: Platform,
  em: EntityManager,
  ids: readonly string[],
  personId: string,
): Promise<Map<string, readonly Tool[]>> {
  const cache = built(platform);
  const servers = await em.find(McpServer, [...ids], { disableIdentityMap: true });
  const lists = await listsFor(em, servers, personId);
  const tools = new Map(
    servers.map((server) => [server.id, cache.get(keyOf(server, lists.get(server.id)!))]),
  );

  const missing = servers.filter(({ id }) => !tools.get(id));
  const wanted = missing.flatMap(({ id }) => lists.get(id)!.shown ?? []);
  const keys = wanted.map(({ serverId, holderId }) => ({ serverId, holderId }));
  const options = { populate: ["tools"], disableIdentityMap: true } as const;
  const rows = keys.length > 0 ? await em.find(ToolList, { $or: keys }, options) : [];
  for (const server of missing) {
    const shown = rows.find(({ serverId }) => serverId === server.id);
    const read = { ...lists.get(server.id)!, shown };
    const key = keyOf(server, read);
    if (!cache.has(key)) cache.set(key, build(server, shown?.tools ?? [], read.namesOnly));
    tools.set(server.id, cache.get(key));
  }
  return tools as Map<string, Tool[]>;
}
