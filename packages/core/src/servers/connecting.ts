// Giving a server one's credentials, taking them back, and asking it for its tools again.
import { badInput, Refusal } from "@cadre/rules";
import { type Call, Id, Input, operation } from "../platform/index.ts";
import {
  requireAbility,
  requireSeen,
  SAVE_FIELDS,
  type Seen,
  subjectOf,
} from "../sharing/index.ts";
import { ANY_SERVER, type McpServer, ServerSecret, ToolList } from "./entities.ts";
import { refreshTools } from "./listing.ts";
import { Keeper } from "./secrets.ts";
import { sessions } from "./sessions.ts";
import { HeaderValues, holderOf, listsPerPerson, type SecretInput } from "./settings.ts";

/** Everybody gives their own credentials. Shared ones are for those who manage the server. */
export function mayConnect({ settings, can }: Seen<McpServer>): boolean {
  return settings.auth !== "NONE" && (settings.perPerson || can.toggle);
}

export async function requireConnectable(
  call: Call,
  id: string,
  auth?: "HEADERS" | "OAUTH",
): Promise<Seen<McpServer>> {
  const server = await requireSeen(call, ANY_SERVER, id);
  call.subject = subjectOf(server, { detail: server.settings.perPerson ? "own" : "shared" });
  const actual = server.settings.auth;
  if (actual === "NONE" || actual !== (auth ?? actual)) {
    throw badInput("id", `This server's auth is ${actual}.`);
  }
  if (mayConnect(server)) return server;
  throw new Refusal("FORBIDDEN", "Only those who manage this server can change its credentials.");
}

export function listAfterCommit(call: Call, serverId: string, refetch = false): void {
  call.transaction!.afterCommit.push(async () => {
    await refreshTools(call.platform, serverId, call.actor.id, { refetch });
  });
}

/** The values of these names: those that were given, and for the rest those that were held. */
export function mergedSecrets(
  names: readonly string[],
  given: readonly SecretInput[],
  held: Record<string, string> = {},
): Record<string, string> {
  const values = new Map(Object.entries(held));
  for (const { name, value } of given) if (typeof value === "string") values.set(name, value);
  return Object.fromEntries([...values].filter(([name]) => names.includes(name)));
}

export const connectServer = operation({
  name: "mcpServer.connect",
  input: Input({ ...SAVE_FIELDS, headers: HeaderValues }),
  permission: "mcpServer:read",
  effect: "write",
  async run({ id, headers, baseRevision }, call) {
    const { em, platform, actor } = call;
    const server = await requireConnectable(call, id, "HEADERS");
    if (baseRevision && baseRevision !== server.revision) {
      throw new Refusal(
        "CONFLICT",
        "This server has changed. Check where it points, and try again.",
      );
    }
    const names = server.settings.headers;
    const holderId = holderOf(server, actor.id);
    const keeper = await new Keeper(platform, server).load(em, actor.id);
    const values = mergedSecrets(names, headers, keeper.get(holderId, "headers"));
    const isComplete = names.every((name) => values[name]);
    if (!isComplete || headers.some(({ name }) => !names.includes(name))) {
      throw badInput("headers", `Give a value for each of ${names.join(", ")}, and for no other.`);
    }
    await keeper.put(em, holderId, "headers", values);
    listAfterCommit(call, id);
    return server;
  },
});

export const disconnectServer = operation({
  name: "mcpServer.disconnect",
  input: Input({ id: Id }),
  permission: "mcpServer:read",
  effect: "write",
  raises: "config",
  async run({ id }, call) {
    const { em, platform, actor } = call;
    const server = await requireConnectable(call, id);
    const own = { serverId: id, holderId: holderOf(server, actor.id) };
    const erased = await em.nativeDelete(ServerSecret, { ...own, purpose: ["headers", "grant"] });
    if (erased > 0 && listsPerPerson(server)) await em.nativeDelete(ToolList, own);
    sessions(platform).drop(id, server.settings.perPerson ? actor.id : undefined);
    call.unchanged = erased === 0;
    return server;
  },
});

export const refreshServer = operation({
  name: "mcpServer.refresh",
  input: Input({ id: Id }),
  permission: "mcpServer:read",
  effect: "write",
  ownRecord: true,
  async run({ id }, call) {
    const server = await requireSeen(call, ANY_SERVER, id);
    if (!listsPerPerson(server)) requireAbility(server, "edit");
    if (!server.enabled || server.trashedAt) {
      throw new Refusal("CONFLICT", "This server is switched off or in the trash.");
    }
    // A newer description can change what the chosen operations do.
    const refetch = server.writableFields.includes("operations");
    await refreshTools(call.platform, id, call.actor.id, { refetch });
    return server;
  },
});
