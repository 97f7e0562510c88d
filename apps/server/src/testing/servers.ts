// Deeds with tool servers that several tests need.
import { actorFor } from "@cadre/core/access";
import type { Platform } from "@cadre/core/platform";
import { callTool, installedToolSources, type Tool } from "@cadre/core/tools";
import { Refusal } from "@cadre/rules";
import { type McpServerOptions, startMcpServer } from "@cadre/testkit/mcp-server";
import { type Person, unique } from "@cadre/testkit/person";
import { onTestFinished } from "vitest";

export const SERVER = `{
  id name revision enabled status problem protocol connected toolCount leftOut { name reason }
  tools { nodes { id name modelName description effect parameters } }
}`;

interface Thing {
  id: string;
}

export async function mcpServer(options?: McpServerOptions) {
  const mcp = await startMcpServer(options);
  onTestFinished(() => mcp.close());
  return mcp;
}

export function adds(who: Person, input: object) {
  return who.mutate("createMcpServer", { name: unique("server"), ...input }, SERVER);
}

export function changes(who: Person, { id }: Thing, input: object) {
  return who.mutate("updateMcpServer", { id, ...input }, SERVER);
}

export function reads(who: Person, { id }: Thing, selection = SERVER) {
  return who.ask(`{ mcpServer(id: "${id}") ${selection} }`);
}

export function refreshes(who: Person, { id }: Thing) {
  return who.ask(`mutation { refreshMcpServer(id: "${id}") ${SERVER} }`);
}

export function connects(who: Person, { id }: Thing, value: string) {
  return who.mutate(
    "connectMcpServer",
    { id, headers: [{ name: "Authorization", value }] },
    SERVER,
  );
}

export function namesIn(server: any): string[] {
  return server.tools.nodes.map(({ name }: any) => name);
}

export function beginsSignIn(who: Person, { id }: Thing): Promise<string> {
  return who.ask(`mutation { beginMcpAuthorization(id: "${id}") }`);
}

/** What the authorization server sends the browser back with. */
export async function answerAt(page: string) {
  const back = new URL((await fetch(page, { redirect: "manual" })).headers.get("location")!);
  return Object.fromEntries(back.searchParams);
}

export async function signsIn(who: Person, server: Thing) {
  const answer = await answerAt(await beginsSignIn(who, server));
  return who.mutate("finishMcpAuthorization", answer, SERVER);
}

export async function toolsOf(
  platform: Platform,
  who: Thing,
  server: Thing,
): Promise<readonly Tool[]> {
  const [source] = installedToolSources(platform);
  return (await source!(platform.database.fork(), [server as never], who.id)).get(server.id)!;
}

/** Calls a server's tool through the gate, as a run does that may use it without asking. */
export function caller({ platform }: { platform: Platform }, who: Thing, server: Thing) {
  return async (ownName: string, input: object = {}, more: object = {}): Promise<any> => {
    const tools = await toolsOf(platform, who, server);
    const { name } = tools.find(({ id }) => id === `${server.id}/${ownName}`)!;
    const context = {
      platform,
      actor: await actorFor(platform, who.id),
      agent: { tools, ruleOf: () => "ALLOW" },
      signal: new AbortController().signal,
      answers: [],
      keepFile: () => Promise.reject(new Refusal("BAD_INPUT", "There is no conversation.")),
      ...more,
    };
    return callTool(
      { type: "call", id: "1", name, arguments: JSON.stringify(input) },
      tools,
      context as never,
    );
  };
}
