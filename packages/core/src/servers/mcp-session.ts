// One connection to an MCP server, in whichever way it speaks. It is loaded on first use.
import { setTimeout as pause } from "node:timers/promises";
import {
  type CallToolResult,
  Client,
  isInputRequiredResult,
  type ListToolsResult,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Json } from "../platform/index.ts";
import type { Target } from "./credentials.ts";
import type { LeftOutTool, StoredTool } from "./entities.ts";
import { ServerFailure, unlessAborted } from "./failures.ts";
import { CALL_TIMEOUT_MS, ERRAND_TIMEOUT_MS } from "./fetching.ts";
import { mcpFailure, NOT_HERE } from "./mcp-failures.ts";
import { mcpFetch, supervise } from "./mcp-transports.ts";

/** Progress reports keep a call alive, but no longer than this. */
const MAX_CALL_MS = 15 * 60_000;
/** A command such as npx may have to download itself first. */
const START_TIMEOUT_MS = 60_000;
/** An older command may say nothing at all to the newer greeting. */
const STDIO_PROBE_MS = 5_000;
const MAX_INPUT_ROUNDS = 10;
const INPUT_ROUND_PAUSE_MS = 250;
const MAX_PAGES = 500;
const KEPT_OUTPUT_LENGTH = 20_000;
const FIRST_RELISTEN_MS = 500;
const LAST_RELISTEN_MS = 60_000;

export interface SessionEvents {
  onToolsChanged(): void;
  onLost(): void;
}

export interface McpListing extends Pick<ListToolsResult, "tools"> {
  leftOut: LeftOutTool[];
  ttlMs: number | undefined;
  isPublic: boolean;
}

export class McpSession {
  /** Its user keeps this up to date. */
  target: Target;
  readonly #events: SessionEvents;
  readonly #closing = new AbortController();
  #client!: Client;
  #transport: Transport | undefined;
  #malformed: LeftOutTool[] = [];
  #output = "";
  #closed: Promise<void> | undefined;

  constructor(target: Target, events: SessionEvents) {
    this.target = target;
    this.#events = events;
  }

  get protocol(): string {
    const version = this.#client.getNegotiatedProtocolVersion()!;
    return this.#transport instanceof SSEClientTransport ? `${version} (SSE)` : version;
  }

  async open(): Promise<void> {
    try {
      await (this.target.server.transport === "STDIO" ? this.#start() : this.#dial());
    } catch (error) {
      await this.close();
      // Whatever became of the greeting, no call was made.
      throw Object.assign(this.#explained(error), { fate: "NOT_RUN" });
    }
    const client = this.#client;
    supervise(this.#transport!, (tool) => this.#malformed.push(tool));
    Object.assign(client, {
      onclose: () => this.#events.onLost(),
      // The library would reopen an old-style stream, as a new session that was never greeted.
      onerror: (error: Error) => error instanceof SseError && void client.close(),
    });
    client.setNotificationHandler("notifications/tools/list_changed", () =>
      this.#events.onToolsChanged(),
    );
    const announces = client.getServerCapabilities()?.tools?.listChanged;
    if (announces && client.getProtocolEra() === "modern") this.#keepListening().catch(() => {});
  }

  #start(): Promise<void> {
    const { server, args, variables: env } = this.target;
    const { command } = server.settings;
    const transport = new StdioClientTransport({ command, args, env, stderr: "pipe" });
    transport.stderr!.on("data", (chunk: Buffer) => {
      this.#output = (this.#output + chunk.toString()).slice(-KEPT_OUTPUT_LENGTH);
    });
    return this.#connect(transport, START_TIMEOUT_MS, STDIO_PROBE_MS);
  }

  async #dial(): Promise<void> {
    const url = new URL(this.target.url);
    const fetch = mcpFetch(() => this.target);
    try {
      await this.#connect(new StreamableHTTPClientTransport(url, { fetch }), ERRAND_TIMEOUT_MS);
    } catch (error) {
      if (!(error instanceof SdkHttpError && NOT_HERE.includes(error.status))) throw error;
      // The event stream keeps only the text of what its fetch throws.
      let cause: unknown = error;
      const remembering: typeof fetch = (...request) =>
        fetch(...request).catch((thrown: unknown) => Promise.reject((cause = thrown)));
      const old = new SSEClientTransport(url, { fetch: remembering });
      await this.#connect(old, ERRAND_TIMEOUT_MS).catch(() => Promise.reject(cause));
    }
  }

  async #connect(transport: Transport, timeout: number, probeMs = timeout): Promise<void> {
    this.#closing.signal.throwIfAborted();
    const mode = transport instanceof SSEClientTransport ? "legacy" : "auto";
    this.#transport = transport;
    this.#client = new Client(
      { name: "Cadre", version: "1" },
      {
        versionNegotiation: { mode, probe: { timeoutMs: probeMs } },
        listMaxPages: MAX_PAGES,
        logger: { warn: (message) => this.#noteWarning(String(message)) },
      },
    );
    // The library's own limit starts only once a stream has opened.
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(timeout)]);
    await unlessAborted(this.#client.connect(transport, { timeout }), signal);
  }

  /** The library drops a tool that asks for unsafe headers, and tells only its log. */
  #noteWarning(message: string): void {
    const [, name, reason] = /excluding tool '(.*)' from tools\/list: (.*)/s.exec(message) ?? [];
    if (name && reason) this.#malformed.push({ name, reason });
  }

  /** Ends by rejecting, when the session closes. */
  async #keepListening(): Promise<never> {
    const { signal } = this.#closing;
    for (let wait = FIRST_RELISTEN_MS; ; wait = Math.min(wait * 2, LAST_RELISTEN_MS)) {
      const stream = await this.#client.listen({ toolsListChanged: true }).catch(() => undefined);
      // What changed while nobody listened was not announced.
      if (stream && wait > FIRST_RELISTEN_MS) this.#events.onToolsChanged();
      await stream?.closed;
      await pause(wait, undefined, { signal, ref: false });
    }
  }

  async listTools(): Promise<McpListing> {
    const leftOut = (this.#malformed = []);
    const signal = AbortSignal.timeout(CALL_TIMEOUT_MS);
    const { tools, ttlMs, cacheScope } = await this.#client
      .listTools(undefined, { cacheMode: "bypass", signal })
      .catch((error: unknown) => Promise.reject(this.#explained(error)));
    const life = typeof ttlMs === "number" ? ttlMs : undefined;
    return { tools, leftOut, ttlMs: life, isPublic: cacheScope === "public" };
  }

  /** A server may ask for input first. Cadre shows no server's forms, so it cancels each. */
  async callTool(tool: StoredTool, input: Json, signal: AbortSignal): Promise<CallToolResult> {
    let result = await this.#send(tool, { arguments: input }, signal);
    for (let round = 1; isInputRequiredResult(result); round++) {
      if (round > MAX_INPUT_ROUNDS) {
        throw new ServerFailure("DECLINED", "It asks for input that Cadre cannot give.");
      }
      const { requestState, inputRequests = {} } = result;
      const asked = Object.keys(inputRequests);
      if (asked.length === 0) await pause(INPUT_ROUND_PAUSE_MS, undefined, { signal });
      const inputResponses = Object.fromEntries(asked.map((key) => [key, { action: "cancel" }]));
      const again = { arguments: input, requestState, ...(asked.length > 0 && { inputResponses }) };
      result = await this.#send(tool, again, signal).catch((error: unknown) => {
        // The call has begun, so nothing may start it over.
        const isOpen = error instanceof ServerFailure && error.fate !== "DECLINED";
        throw isOpen ? new ServerFailure("UNKNOWN", error.message) : error;
      });
    }
    return result;
  }

  #send(
    { name, inputSchema }: StoredTool,
    params: Json,
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const options = {
      signal,
      timeout: CALL_TIMEOUT_MS,
      maxTotalTimeout: MAX_CALL_MS,
      resetTimeoutOnProgress: true,
      allowInputRequired: true,
      // A server reports progress only to a client that asks for it.
      onprogress: () => {},
      // With no output schema: the library would run a server's patterns unguarded, and throw away
      // the result of a call that has run.
      toolDefinition: { name, inputSchema } as Tool,
    };
    return this.#client.callTool({ name, ...params }, options).catch((error: unknown) => {
      signal.throwIfAborted();
      throw this.#explained(error);
    });
  }

  /** It never rejects, and may be called again. */
  close(): Promise<void> {
    // A step later, since closing calls back into whoever holds the session.
    this.#closed ??= Promise.resolve().then(() => this.#end());
    return this.#closed;
  }

  async #end(): Promise<void> {
    this.#closing.abort();
    const transport = this.#transport;
    if (transport instanceof StreamableHTTPClientTransport) {
      await unlessAborted(transport.terminateSession(), AbortSignal.timeout(1_000)).catch(() => {});
    }
    await transport?.close().catch(() => {});
  }

  #explained(error: unknown): ServerFailure {
    const failure = mcpFailure(error);
    return failure.reworded(failure.message, this.#output.trim());
  }
}
