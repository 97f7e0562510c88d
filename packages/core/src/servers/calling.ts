// One call of a server's tool, for one person.
import type { CallOutcome } from "@cadre/agent-loop";
import type { Json } from "../platform/index.ts";
import { requireSeen } from "../sharing/index.ts";
import type { ToolContext, Waiting } from "../tools/index.ts";
import { mayConnect } from "./connecting.ts";
import { liveServer, type Route, type Target, withTarget } from "./credentials.ts";
import { ANY_SERVER, type McpServer, type StoredTool } from "./entities.ts";
import { ServerFailure, Unauthorized } from "./failures.ts";
import { bounded } from "./foreign-text.ts";
import { refreshTools } from "./listing.ts";
import { callOperation } from "./openapi.ts";
import { outcomeOf } from "./results.ts";
import { sessions } from "./sessions.ts";
import { storeFailure } from "./tool-lists.ts";
import { upkeep } from "./upkeep.ts";

const MAX_RESULT_LENGTH = 50_000;
/** One to connect, and one more for a server that then wants further rights. */
const MAX_CONNECTION_REQUESTS = 2;

const SWITCHED_OFF = { ok: false, text: "This tool's server is switched off." };

class NotConnected extends Error {}

async function send(
  target: Target,
  tool: StoredTool,
  input: Json,
  context: ToolContext,
): Promise<CallOutcome> {
  const { platform, signal } = context;
  if (!target.isConnected) throw new NotConnected();
  if (tool.operation) return callOperation(target, tool.operation, input, signal);
  const result = await sessions(platform).use(target, { signal }, (session) =>
    session.callTool(tool, input, signal),
  );
  upkeep(platform).relistIfStale(target);
  return outcomeOf(result, context);
}

export async function callServerTool(
  serverId: string,
  tool: StoredTool,
  input: Json,
  context: ToolContext,
): Promise<CallOutcome | Waiting> {
  const { platform, actor } = context;
  const server = await liveServer(platform, serverId);
  if (!server) return SWITCHED_OFF;
  const route: Route = { platform, server, personId: actor.id };
  try {
    return await withTarget(route, async (target) => {
      const outcome = await send(target, tool, input, context);
      const mark = `\n[Cut off after ${MAX_RESULT_LENGTH} characters.]`;
      return { ...outcome, text: bounded(target.mask(outcome.text), MAX_RESULT_LENGTH, mark) };
    });
  } catch (error) {
    if (error instanceof NotConnected) return askToConnect(server, context);
    if (!(error instanceof ServerFailure)) throw error;
    if (error instanceof Unauthorized && !tool.operation) await storeFailure(route, error);
    // This is how a server answers for a tool that it has dropped or changed.
    if (error.fate === "DECLINED") upkeep(platform).relist(route);
    return explained(server, error, context);
  }
}

/** For a person whose own tools of this server are not known yet. */
export async function connectFirst(
  serverId: string,
  context: ToolContext,
): Promise<CallOutcome | Waiting> {
  const { platform, actor } = context;
  const server = await liveServer(platform, serverId);
  if (!server) return SWITCHED_OFF;
  const failure = await refreshTools(platform, serverId, actor.id);
  if (failure) return explained(server, failure, context);
  return {
    ok: true,
    text: `The tools of ${server.name} are known now. Look for the one you need.`,
  };
}

async function explained(
  server: McpServer,
  failure: ServerFailure,
  context: ToolContext,
): Promise<CallOutcome | Waiting> {
  if (failure instanceof Unauthorized) return askToConnect(server, context);
  const advice =
    failure.fate === "UNKNOWN"
      ? " The outcome is unknown: the call may have run. Check before you make it again."
      : "";
  return { ok: false, text: `The call to ${server.name} failed. ${failure.message}${advice}` };
}

async function askToConnect(
  { id, name }: McpServer,
  { platform, actor, answers }: ToolContext,
): Promise<CallOutcome | Waiting> {
  const seen = await requireSeen({ em: platform.database.fork(), actor }, ANY_SERVER, id);
  const asked = answers.filter(({ kind }) => kind === "CONNECTION").length;
  if (mayConnect(seen) && asked < MAX_CONNECTION_REQUESTS) {
    return { asks: "CONNECTION", serverId: id, summary: name };
  }
  const who = seen.settings.perPerson ? "the person" : "its owner";
  return { ok: false, text: `The call was not made: ${name} needs valid credentials from ${who}.` };
}
