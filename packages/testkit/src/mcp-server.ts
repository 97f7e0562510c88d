// An MCP server on loopback, in any era of the protocol, with or without sign-in.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Era, ERAS, type Methods } from "./mcp-eras.ts";
import { OAuthServer } from "./oauth-server.ts";

export interface McpCall {
  name: string;
  arguments: any;
  /** Who the credentials belong to. Empty without sign-in. */
  caller: string;
  /** Aborts when the client cancels the call. */
  signal: AbortSignal;
}

export interface McpTool {
  name: string;
  /** Gives text, or a whole result. Without it, the tool answers with its arguments. */
  run?: (call: McpCall) => unknown;
  /** Everything else is listed as it is. */
  [field: string]: unknown;
}

export interface McpServerOptions {
  /** "modern" is 2026-07-28 alone, "legacy" is Streamable HTTP with sessions, "sse" is older still. */
  era?: Era;
  tools?: McpTool[] | ((caller: string) => McpTool[]);
  /** Callers by the value of their Authorization header. Anyone else gets 401. */
  keys?: Record<string, string>;
  /** Only those who have signed in at `oauth` get in. */
  oauth?: boolean;
  pageSize?: number;
  /** Such as ttlMs and cacheScope. */
  listFields?: object;
}

export const ECHO: McpTool = {
  name: "echo",
  description: "Repeats a message.",
  inputSchema: {
    type: "object",
    properties: { message: { type: "string" } },
    required: ["message"],
  },
  annotations: { readOnlyHint: true },
  run: (call) => `Echo: ${call.arguments.message}`,
};

export const WHOAMI: McpTool = {
  name: "whoami",
  description: "Names the account that is connected.",
  run: ({ caller }) => `You are ${caller}.`,
};

export interface McpFixture extends AsyncDisposable {
  url: string;
  /** A test may replace it. */
  tools: NonNullable<McpServerOptions["tools"]>;
  calls: McpCall[];
  /** Every HTTP request to `url`, with the credentials that it had. */
  requests: { method: string; path: string; authorization: string | undefined }[];
  /** The responses that have not ended. */
  open: Set<ServerResponse>;
  /** Its authorization server, on the same origin. */
  oauth: OAuthServer;
  announceChange(): void;
  /** Forgets every session and breaks every open stream. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

export async function startMcpServer(options: McpServerOptions = {}): Promise<McpFixture> {
  const { era = "modern", keys, pageSize = Infinity, listFields } = options;
  const toolsOf = (caller: string): McpTool[] =>
    typeof fixture.tools === "function" ? fixture.tools(caller) : fixture.tools;
  const methods: Methods = {
    list(caller, cursor) {
      // The second page's cursor is the empty string, which is a cursor like any other.
      const start = cursor === undefined ? 0 : Number(cursor || pageSize);
      const [all, end] = [toolsOf(caller), start + pageSize];
      const tools = all
        .slice(start, end)
        .map(({ run: _, ...tool }) => ({ inputSchema: { type: "object" }, ...tool }));
      const next = start === 0 ? "" : String(end);
      return { tools, ...(end < all.length && { nextCursor: next }), ...listFields };
    },
    async call(call) {
      const tool = toolsOf(call.caller).find(({ name }) => name === call.name);
      if (!tool) throw Object.assign(new Error(`Unknown tool: ${call.name}`), { code: -32_602 });
      fixture.calls.push(call);
      const result = tool.run ? await tool.run(call) : JSON.stringify(call.arguments);
      return typeof result === "string" ? { content: [{ type: "text", text: result }] } : result;
    },
  };
  let speaker = ERAS[era](methods);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!request.url!.startsWith("/mcp")) return fixture.oauth.serve(request, response);
    const { authorization } = request.headers;
    fixture.requests.push({ method: request.method!, path: request.url!, authorization });
    const known = options.oauth ? fixture.oauth.callerOf(authorization) : keys?.[authorization!];
    if (known === undefined && (keys || options.oauth)) {
      const challenge = options.oauth ? fixture.oauth.challenge : "Bearer";
      return void response.writeHead(401, { "www-authenticate": challenge }).end();
    }
    fixture.open.add(response.on("close", () => fixture.open.delete(response)));
    return speaker.serve(request, response, known ?? "");
  }

  const server = createServer((request, response) => {
    route(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function close(): Promise<void> {
    if (!server.listening) return;
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await Promise.all([closed, speaker.close()]);
  }

  const fixture: McpFixture = {
    url: `${origin}/mcp`,
    tools: options.tools ?? [ECHO, WHOAMI],
    calls: [],
    requests: [],
    open: new Set(),
    oauth: new OAuthServer(origin, `${origin}/mcp`),
    announceChange: () => speaker.announceChange(),
    async restart() {
      const old = speaker;
      speaker = ERAS[era](methods);
      await Promise.all([...fixture.open].map((response) => once(response.destroy(), "close")));
      await old.close();
    },
    close,
    [Symbol.asyncDispose]: close,
  };
  return fixture;
}
