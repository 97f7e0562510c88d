// The stored lists of servers' tools, and which of them is for whom.
import { hash } from "node:crypto";
import { sameValue } from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import type { Route } from "./credentials.ts";
import { type LeftOutTool, McpServer, type StoredTool, ToolList } from "./entities.ts";
import { type ServerFailure, Unauthorized } from "./failures.ts";
import { bounded, lengthOf } from "./foreign-text.ts";
import { listHolderOf, listsPerPerson, MAX_LIST_LENGTH } from "./settings.ts";

const MAX_DESCRIPTION_LENGTH = 2_000;
const MAX_SCHEMA_LENGTH = 64_000;
const MAX_REPORTED = 100;
const USUAL_LIFE_MS = 60 * 60_000;
const SHORTEST_LIFE_MS = 5 * 60_000;
const LONGEST_LIFE_MS = 24 * 60 * 60_000;

/** No server's tool can have this name. */
export const CONNECT_TOOL = "(connect)";

export interface Listing {
  tools: StoredTool[];
  leftOut: LeftOutTool[];
  isPublic: boolean;
  protocol: string;
  ttlMs?: number;
}

export type ListHead = Omit<ToolList, "tools">;

export interface ListsFor {
  /** Has the status of the person's own attempts. */
  own: ListHead | undefined;
  /** Has the tools that they are shown. Until they have connected, it is the owner's. */
  shown: ListHead | undefined;
  /** What the owner's list says beyond its tools' names is not for them. */
  namesOnly: boolean;
}

export async function listsFor(
  em: EntityManager,
  servers: readonly McpServer[],
  personId: string,
): Promise<Map<string, ListsFor>> {
  const holders = servers.flatMap(({ id, ownerId }) => [id, ownerId!]);
  const where = {
    serverId: servers.map(({ id }) => id),
    holderId: [personId, ...new Set(holders)],
  };
  const rows: ListHead[] = await em.find(ToolList, where, { disableIdentityMap: true });
  const byKey = new Map(rows.map((row) => [row.serverId + row.holderId, row]));
  return new Map(
    servers.map((server) => {
      const own = byKey.get(server.id + listHolderOf(server, personId));
      const isBorrowed = !own?.digest && listsPerPerson(server);
      const shown = isBorrowed ? byKey.get(server.id + server.ownerId!) : own;
      return [server.id, { own, shown, namesOnly: isBorrowed && !shown?.isPublic }];
    }),
  );
}

function whyLeftOut(
  { name, inputSchema }: StoredTool,
  kept: Map<string, unknown>,
): string | undefined {
  if (!/^[^\p{Cc}\p{Cs}]{1,128}$/u.test(name) || name === CONNECT_TOOL) {
    return "Its name is not 1 to 128 printable characters.";
  }
  if (kept.has(name)) return "An earlier tool has the same name.";
  return lengthOf(inputSchema) > MAX_SCHEMA_LENGTH ? "Its input schema is too large." : undefined;
}

function withinLimits(listing: Listing): Pick<Listing, "tools" | "leftOut"> {
  const kept = new Map<string, StoredTool>();
  const leftOut = [...listing.leftOut];
  let length = 0;
  for (const listed of listing.tools) {
    const tool = { ...listed, description: bounded(listed.description, MAX_DESCRIPTION_LENGTH) };
    const reason = length > MAX_LIST_LENGTH ? "The list is too large." : whyLeftOut(tool, kept);
    if (reason) {
      leftOut.push({ name: tool.name, reason });
      continue;
    }
    kept.set(tool.name, tool);
    length += lengthOf(tool);
  }
  const reported = leftOut
    .slice(0, MAX_REPORTED)
    .map(({ name, reason }) => ({ name: bounded(name, 128), reason: bounded(reason, 300) }));
  return { tools: [...kept.values()], leftOut: reported };
}

export function storeListing(route: Route, listing: Listing): Promise<void> {
  const { tools, leftOut } = withinLimits(listing);
  const { isPublic, protocol, ttlMs } = listing;
  const life = Math.min(Math.max(ttlMs || USUAL_LIFE_MS, SHORTEST_LIFE_MS), LONGEST_LIFE_MS);
  const digest = hash("sha256", JSON.stringify([tools, isPublic]), "base64url");
  const list = { tools, digest, toolCount: tools.length, leftOut, isPublic, protocol };
  return store(route, life, { ...list, status: "READY", problem: null });
}

/** The tools that were listed before stay. */
export function storeFailure(route: Route, failure: ServerFailure): Promise<void> {
  const problem = [failure.message, failure.output].filter(Boolean).join("\n");
  if (!(failure instanceof Unauthorized)) {
    return store(route, SHORTEST_LIFE_MS, { status: "FAILED", problem });
  }
  const { challenge } = failure;
  return store(route, USUAL_LIFE_MS, { status: "NEEDS_CONNECTION", problem, challenge });
}

async function store(
  { platform, server, personId }: Route,
  lifeMs: number,
  found: Partial<ToolList> & Pick<ToolList, "status">,
): Promise<void> {
  const key = { serverId: server.id, holderId: listHolderOf(server, personId) };
  const times = { checkedAt: new Date(), staleAt: new Date(Date.now() + lifeMs) };
  const counters = await platform.database.fork().transactional(async (em) => {
    const now = await em.findOne(McpServer, server.id, { lockMode: LockMode.PESSIMISTIC_WRITE });
    // It was changed meanwhile, and whoever did that is asking it again.
    if (!sameValue(now?.settings, server.settings)) return undefined;

    const held = await em.findOne(ToolList, key);
    const { tools, ...head } = found;
    const hasChanged = Boolean(tools) && found.digest !== held?.digest;
    const columns = { ...head, ...times, ...(hasChanged && { tools }) };
    const blank = { tools: [], toolCount: 0, leftOut: [], isPublic: false };
    if (held) await em.nativeUpdate(ToolList, key, columns);
    else await em.insert(ToolList, { ...key, ...blank, ...columns });
    return hasChanged ? platform.counters.raise(em, new Set(["config"])) : undefined;
  });
  if (counters) platform.counters.observe(counters);
}
