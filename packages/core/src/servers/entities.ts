import type { ApiDescription, ApiOperation } from "@cadre/openapi";
import type { Effect } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import type { Json } from "../platform/index.ts";
import { Shareable } from "../sharing/index.ts";

export const TRANSPORTS = ["HTTP", "STDIO", "OPENAPI"] as const;
export const AUTH_KINDS = ["NONE", "HEADERS", "OAUTH"] as const;
export const SERVER_STATUSES = ["UNCHECKED", "READY", "NEEDS_CONNECTION", "FAILED"] as const;

export type Transport = (typeof TRANSPORTS)[number];
export type ServerStatus = (typeof SERVER_STATUSES)[number];

/** It holds no secret: `variables` and `headers` are only their names. */
export interface Settings {
  url: string;
  command: string;
  args: string[];
  variables: string[];
  auth: (typeof AUTH_KINDS)[number];
  perPerson: boolean;
  headers: string[];
  clientId: string;
  scope: string;
  authorizationUrl: string;
  tokenUrl: string;
  descriptionUrl: string;
  operations: string[];
  trusted: boolean;
}

/** Not jsonb, which would reorder a schema's keys and refuse an escaped NUL. */
const orderedJson = <Value>() => p.json<Value>().columnType("json");

export const McpServer = defineEntity({
  name: "McpServer",
  extends: Shareable,
  discriminatorValue: "mcpServer",
  properties: {
    transport: p.text().$type<Transport>(),
    settings: orderedJson<Settings>(),
    /** Whoever last set its addresses had the permission for private ones. */
    reachesPrivate: p.boolean(),
  },
});
export type McpServer = InferEntity<typeof McpServer>;

export const ANY_SERVER = { noun: "mcpServer", entity: McpServer } as const;

const serverId = () =>
  p.manyToOne(Shareable).mapToPk().fieldName("server_id").primary().deleteRule("cascade");

/** A person, or the server itself for what everybody shares. */
const holderId = p.uuid().primary();

export const ServerSecret = defineEntity({
  name: "ServerSecret",
  tableName: "server_secrets",
  properties: {
    serverId,
    holderId,
    purpose: p.text().primary(),
    sealed: p.text(),
    /** Until then, one process is exchanging this refresh token. */
    busyUntil: p.datetime(3).nullable(),
  },
});
export type ServerSecret = InferEntity<typeof ServerSecret>;

export interface StoredTool {
  name: string;
  description: string;
  inputSchema: Json;
  /** What the server says of it. */
  effect: Effect;
  operation?: ApiOperation;
}

export interface LeftOutTool {
  name: string;
  reason: string;
}

/** What a server's refusal says about signing in. */
export interface Challenge {
  scope?: string;
  resourceMetadataUrl?: string;
}

/** The tools that a server last listed, and how the latest attempt went. */
export const ToolList = defineEntity({
  name: "ToolList",
  tableName: "server_tool_lists",
  properties: {
    serverId,
    holderId,
    tools: orderedJson<StoredTool[]>().lazy(),
    /** Of `tools`. Null until they have been listed. */
    digest: p.text().nullable(),
    toolCount: p.integer(),
    leftOut: orderedJson<LeftOutTool[]>(),
    /** It is the same for everybody, so one person's may be shown to another. */
    isPublic: p.boolean(),
    status: p.text().$type<ServerStatus>(),
    problem: p.text().nullable(),
    protocol: p.text().nullable(),
    challenge: orderedJson<Challenge>().nullable(),
    checkedAt: p.datetime(3),
    staleAt: p.datetime(3),
  },
});
export type ToolList = InferEntity<typeof ToolList>;

export const ServerApi = defineEntity({
  name: "ServerApi",
  tableName: "server_apis",
  properties: { serverId, description: orderedJson<ApiDescription>() },
});

export const SERVER_ENTITIES = [McpServer, ServerSecret, ToolList, ServerApi];
