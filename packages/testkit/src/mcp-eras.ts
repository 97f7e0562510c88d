// The three ways in which an MCP server speaks HTTP. The library serves only the newest with streams.
import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json as readJson } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import type { McpCall } from "./mcp-server.ts";

export interface Methods {
  list(caller: string, cursor: string | undefined): any;
  call(call: McpCall): Promise<any>;
}

interface Speaker {
  serve(request: IncomingMessage, response: ServerResponse, caller: string): Promise<void>;
  announceChange(): void;
  close(): Promise<void>;
}

const INFO = { name: "fixture", version: "1" };
const capabilities = { tools: { listChanged: true } };
const LIST_CHANGED = { jsonrpc: "2.0", method: "notifications/tools/list_changed" };

function modern(methods: Methods): Speaker {
  const handler = createMcpHandler(
    ({ authInfo }) => {
      const caller = authInfo!.clientId;
      const server = new Server(INFO, { capabilities });
      server.setRequestHandler("tools/list", ({ params }) => methods.list(caller, params?.cursor));
      server.setRequestHandler("tools/call", ({ params }, { mcpReq: { signal } }) =>
        methods.call({ name: params.name, arguments: params.arguments, caller, signal }),
      );
      return server;
    },
    { legacy: "reject" },
  );
  const serve = toNodeHandler(handler);
  return {
    serve: (request, response, clientId) =>
      serve(Object.assign(request, { auth: { token: "", clientId, scopes: [] } }), response),
    announceChange: () => handler.notify.toolsChanged(),
    close: () => handler.close(),
  };
}

interface Session {
  running: Map<unknown, AbortController>;
  stream?: ServerResponse;
}

function openStream(response: ServerResponse, headers: object = {}): ServerResponse {
  response.writeHead(200, { "content-type": "text/event-stream", ...headers }).flushHeaders();
  return response;
}

function event(message: object): string {
  return `event: message\ndata: ${JSON.stringify(message)}\n\n`;
}

function withSessions(methods: Methods, isSse: boolean): Speaker {
  const sessions = new Map<string, Session>();
  const protocolVersion = isSse ? "2024-11-05" : "2025-11-25";

  async function answer({ id, method, params }: any, session: Session, caller: string) {
    const stop = new AbortController();
    session.running.set(id, stop);
    const results: Record<string, () => unknown> = {
      initialize: () => ({ protocolVersion, capabilities, serverInfo: INFO }),
      "tools/list": () => methods.list(caller, params?.cursor),
      "tools/call": () => methods.call({ ...params, caller, signal: stop.signal }),
    };
    try {
      return event({ jsonrpc: "2.0", id, result: await results[method]!() });
    } catch (error) {
      const { code = -32_603, message } = error as { code?: number; message: string };
      return event({ jsonrpc: "2.0", id, error: { code, message } });
    }
  }

  function begin(): string {
    const id = randomUUID();
    sessions.set(id, { running: new Map() });
    return id;
  }

  async function serve(request: IncomingMessage, response: ServerResponse, caller: string) {
    const refuse = (status: number): void => void response.writeHead(status).end();
    const message: any = request.method === "POST" ? await readJson(request) : undefined;
    const begins = isSse ? request.method === "GET" : message?.method === "initialize";
    const named = isSse ? request.url!.split("session=")[1] : request.headers["mcp-session-id"];
    const id = begins ? begin() : (named as string | undefined);
    if (!id) return refuse(isSse ? 405 : 400);
    const session = sessions.get(id);
    if (!session) return refuse(404);

    if (request.method === "DELETE") return refuse(sessions.delete(id) ? 200 : 404);
    if (request.method === "GET") {
      session.stream = openStream(response);
      if (isSse) response.write(`event: endpoint\ndata: /mcp?session=${id}\n\n`);
      return;
    }
    if (message.method === "notifications/cancelled") {
      session.running.get(message.params.requestId)?.abort();
    }
    if (isSse || message.id === undefined) response.writeHead(202).end();
    if (message.id === undefined) return;
    const stream = isSse ? session.stream! : openStream(response, { "mcp-session-id": id });
    stream.write(await answer(message, session, caller));
    if (!isSse) stream.end();
  }

  return {
    serve,
    announceChange: () => sessions.forEach(({ stream }) => stream?.write(event(LIST_CHANGED))),
    close: async () => sessions.clear(),
  };
}

export const ERAS = {
  modern,
  legacy: (methods: Methods) => withSessions(methods, false),
  sse: (methods: Methods) => withSessions(methods, true),
};

export type Era = keyof typeof ERAS;
