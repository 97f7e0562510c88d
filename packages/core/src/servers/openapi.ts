// A service with an OpenAPI description, as a server whose tools are the chosen operations.
import type { CallOutcome } from "@cadre/agent-loop";
import {
  type ApiDescription,
  type ApiOperation,
  buildRequest,
  MAX_DESCRIPTION_BYTES,
  OpenApiError,
  readInBackground,
} from "@cadre/openapi";
import { badInput } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Input, type Json, Maybe, operation, readBytes } from "../platform/index.ts";
import type { Route, Target } from "./credentials.ts";
import { ServerApi, type StoredTool } from "./entities.ts";
import { knownFailure, ServerFailure, Unauthorized } from "./failures.ts";
import {
  CALL_TIMEOUT_MS,
  errandFetch,
  fetchFor,
  MAX_ANSWER_BYTES,
  type Reach,
} from "./fetching.ts";
import { SERVER_FIELDS } from "./settings.ts";
import type { Listing } from "./tool-lists.ts";

const READS = ["GET", "HEAD"];
const TEXT_TYPES = /^text\/|json|xml|yaml|csv|javascript|x-www-form-urlencoded|^$/i;

function apiFailure(error: unknown): unknown {
  if (error instanceof OpenApiError) return new ServerFailure("NOT_RUN", error.message);
  return knownFailure(error) ?? error;
}

async function fetchDescription(reach: Reach, url: string): Promise<ApiDescription> {
  try {
    const response = await errandFetch(reach, MAX_DESCRIPTION_BYTES)(url);
    if (response.ok) return await readInBackground(await response.text(), url);
    throw new ServerFailure(
      "NOT_RUN",
      `The description's address answered HTTP ${response.status}.`,
    );
  } catch (error) {
    throw apiFailure(error);
  }
}

export async function readGivenDescription(field: string, text: string): Promise<ApiDescription> {
  try {
    return await readInBackground(text);
  } catch (error) {
    throw error instanceof OpenApiError ? badInput(field, error.message) : error;
  }
}

export const describeApi = operation({
  name: "mcpServer.describeApi",
  input: Input({ url: Maybe(SERVER_FIELDS.url), text: Maybe(SERVER_FIELDS.descriptionText) }),
  permission: ["mcpServer:create", "mcpServer:update"],
  effect: "read",
  async run({ url, text }, { actor }) {
    if (Boolean(url) === Boolean(text)) throw badInput("url", "Give url or text.");
    if (text) return readGivenDescription("text", text);
    const reach = { reachesPrivate: actor.permissions.has("mcpServer:private") };
    return fetchDescription(reach, url!).catch((error: unknown) => {
      throw error instanceof ServerFailure ? badInput("url", error.message) : error;
    });
  },
});

export async function storedDescription(
  em: EntityManager,
  serverId: string,
): Promise<ApiDescription | undefined> {
  return (await em.findOne(ServerApi, { serverId }, { disableIdentityMap: true }))?.description;
}

export async function storeDescription(
  em: EntityManager,
  serverId: string,
  description: ApiDescription,
): Promise<void> {
  const insert = em.createQueryBuilder(ServerApi).insert({ serverId, description });
  await insert.onConflict("serverId").merge().execute("run");
}

function toolOf(chosen: ApiOperation): StoredTool {
  const { name, key, summary, description, inputSchema, method } = chosen;
  return {
    name,
    description: [...new Set([summary, description, key])].filter(Boolean).join("\n"),
    inputSchema: inputSchema as Json,
    effect: READS.includes(method) ? "read" : "destructive",
    operation: chosen,
  };
}

export async function listOperations(
  { platform, server }: Route,
  refetch: boolean,
): Promise<Listing> {
  const { descriptionUrl, operations: keys } = server.settings;
  const em = platform.database.fork();
  let api = await storedDescription(em, server.id);
  if (descriptionUrl && (refetch || !api)) {
    api = await fetchDescription(server, descriptionUrl);
    await storeDescription(em, server.id, api);
  }
  if (!api) throw new ServerFailure("NOT_RUN", "It has no OpenAPI description.");

  const byKey = new Map(api.operations.map((described) => [described.key, described]));
  const reasons = new Map(api.leftOut.map(({ key, reason }) => [key, reason]));
  const leftOut = keys
    .filter((key) => !byKey.has(key))
    .map((name) => ({
      name,
      reason: reasons.get(name) ?? "The description has no such operation.",
    }));
  const tools = keys.flatMap((key) => byKey.get(key) ?? []).map(toolOf);
  return { tools, leftOut, isPublic: true, protocol: "OpenAPI" };
}

export async function callOperation(
  { server, url: baseUrl, headers }: Target,
  called: ApiOperation,
  input: Json,
  stop: AbortSignal,
): Promise<CallOutcome> {
  try {
    const { url, ...request } = buildRequest(called, input, { baseUrl, headers });
    const signal = AbortSignal.any([stop, AbortSignal.timeout(CALL_TIMEOUT_MS)]);
    // Behind a redirect, a 401 would no longer prove that nothing was changed.
    const redirect = READS.includes(called.method) ? "follow" : "manual";
    const response = await fetchFor(server)(url, { ...request, signal, redirect });
    const bytes = await readBytes(response, MAX_ANSWER_BYTES);
    if (response.status === 401) throw new Unauthorized("It asks for valid credentials.");
    return outcomeOf(response, bytes, called);
  } catch (error) {
    throw apiFailure(error);
  }
}

function outcomeOf(
  { ok, status, headers }: Response,
  bytes: Buffer,
  { method }: ApiOperation,
): CallOutcome {
  const type = headers.get("content-type") ?? "";
  const location = headers.get("location");
  const mayHaveRun = status >= 500 && !READS.includes(method);
  const lines = [
    `HTTP ${status}`,
    location && `Location: ${location}`,
    mayHaveRun && "The outcome is unknown: check whether it took effect before you try again.",
    TEXT_TYPES.test(type) ? bytes.toString() : `[${type}, ${bytes.length} bytes, not shown]`,
  ];
  return { ok: ok || status === 303, text: lines.filter(Boolean).join("\n") };
}
