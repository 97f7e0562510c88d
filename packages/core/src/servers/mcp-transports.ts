// The MCP library's transports, with Cadre's fetch, credentials and limits.
import {
  extractWWWAuthenticateParams,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/client";
import type { Fetch, Json } from "../platform/index.ts";
import type { Target } from "./credentials.ts";
import type { LeftOutTool } from "./entities.ts";
import { ServerFailure, Unauthorized } from "./failures.ts";
import { fetchFor, MAX_ANSWER_BYTES } from "./fetching.ts";
import { pageMender } from "./mcp-pages.ts";

/** Stands in for the answer that a broken stream has lost. */
export const STREAM_LOST = {
  code: -32_000,
  message: "The connection broke before the answer came.",
};

interface Tally {
  size: number;
}

/** `current` is asked for every request, since a token is refreshed while a connection lasts. */
export function mcpFetch(current: () => Target): Fetch {
  // An old-style stream carries every answer of its connection, so each message starts its count anew.
  const stream: Tally = { size: 0 };
  return async (url, init) => {
    stream.size = 0;
    const target = current();
    const headers = new Headers(init?.headers);
    for (const [name, value] of Object.entries(target.headers)) headers.set(name, value);
    const response = await fetchFor(target.server)(url, { ...init, headers });
    const refusal = refusalIn(response);
    if (!refusal) return limited(response, init?.method === "POST" ? { size: 0 } : stream);
    await response.body?.cancel();
    throw refusal;
  };
}

function refusalIn(response: Response): Unauthorized | undefined {
  if (response.status !== 401 && response.status !== 403) return undefined;
  const { scope, resourceMetadataUrl, error } = extractWWWAuthenticateParams(response);
  const challenge = { scope, resourceMetadataUrl: resourceMetadataUrl?.href };
  if (response.status === 401) return new Unauthorized("It asks for valid credentials.", challenge);
  if (error !== "insufficient_scope") return undefined;
  return new Unauthorized("It asks for more rights than were granted.", challenge, true);
}

function limited(response: Response, tally: Tally): Response {
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      tally.size += chunk.length;
      if (tally.size <= MAX_ANSWER_BYTES) stream.enqueue(chunk);
      else stream.error(new ServerFailure("UNKNOWN", "Its answer is larger than 16 MB."));
    },
  });
  return response.body ? new Response(response.body.pipeThrough(limit), response) : response;
}

/**
 * Left to itself, the library waits out the time limit when a stream breaks, refuses a whole list
 * for one malformed tool, and refuses a result with no type. Call this once the client is connected.
 */
export function supervise(transport: Transport, onMalformed: (tool: LeftOutTool) => void): void {
  const [send, receive] = [transport.send.bind(transport), transport.onmessage!];
  const awaited = new Map<RequestId | undefined, string>();
  let mendPage = pageMender(onMalformed);

  transport.send = (message, options) => {
    if (!isJSONRPCRequest(message) || !message.method.startsWith("tools/")) {
      return send(message, options);
    }
    const { id, method } = message;
    awaited.set(id, method);
    if (method === "tools/list" && message.params?.cursor === undefined) {
      mendPage = pageMender(onMalformed);
    }
    const onRequestStreamEnd = (): void => {
      if (awaited.delete(id)) receive({ jsonrpc: "2.0", id, error: STREAM_LOST });
    };
    return send(message, { ...options, onRequestStreamEnd });
  };

  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- A transport has only this.
  transport.onmessage = (message: JSONRPCMessage, extra) => {
    if (!("method" in message)) {
      const result = "result" in message ? (message.result as Json) : {};
      if (awaited.has(message.id)) result.resultType ??= "complete";
      if (awaited.get(message.id) === "tools/list" && Array.isArray(result.tools)) {
        Object.assign(result, mendPage(result.tools));
      }
      awaited.delete(message.id);
    }
    receive(message, extra);
  };
}
