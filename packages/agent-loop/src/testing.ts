// What this package's tests share.
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import {
  type ModelServer,
  raw,
  sseEvent,
  startModelServer,
  type Step,
} from "@cadre/testkit/model-server";
import { expect, onTestFinished } from "vitest";
import type { LoopHost } from "./host.ts";
import { runLoop } from "./loop.ts";
import type { CallPart, Message } from "./messages.ts";
import { type Model, type ModelCall, ModelError, type ModelRequest, type Reply } from "./model.ts";
import { providerModel } from "./wire/provider-model.ts";

export const API_KEY = "sk-test-0123456789abcdef";
export const MODEL_ID = "model-1";
export const LOOKUP = {
  name: "lookup",
  description: "Finds a word.",
  parameters: { type: "object", properties: {} },
};

export interface Provider {
  server: ModelServer;
  model: Model;
  deltas: [type: string, text: string][];
  ask: (request?: Partial<ModelRequest>) => Promise<Reply>;
}

/** A model on a server that plays these steps, all of which the test must use. */
export async function provider(
  steps: Step[],
  options: Partial<Parameters<typeof providerModel>[0]> = {},
): Promise<Provider> {
  const server = await startModelServer();
  server.script(...steps);
  onTestFinished(async () => {
    await server.close();
    server.assertComplete();
  });
  const endpoint = { baseUrl: server.baseUrl, apiKey: API_KEY };
  const model = providerModel({ ...endpoint, id: MODEL_ID, name: "gpt-test", ...options });
  const deltas: Provider["deltas"] = [];
  const ask: Provider["ask"] = (request) =>
    model.reply({
      system: "Be brief.",
      tools: [],
      messages: [user("Hello")],
      signal: new AbortController().signal,
      onDelta: (type, text) => deltas.push([type, text]),
      ...request,
    });
  return { server, model, deltas, ask };
}

/** The base URL of a server that answers as the listener says. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

export async function replyTo(step: Step): Promise<Reply> {
  const { ask } = await provider([step]);
  return ask();
}

export async function failureOf(attempt: Promise<unknown>): Promise<ModelError> {
  const outcome = await attempt.catch((error: unknown) => error);
  expect(outcome).toBeInstanceOf(ModelError);
  return outcome as ModelError;
}

export function chunk(delta: object, reason: string | null = null): object {
  return { choices: [{ index: 0, delta, finish_reason: reason }] };
}

/** These chunks and then the stream's last event. */
export function streams(...chunks: object[]): Step {
  return raw([...chunks, "[DONE]"].map(sseEvent).join(""));
}

export function user(text: string): Message {
  return { role: "user", parts: [{ type: "text", text }] };
}

export function assistant(parts: Message["parts"], model = MODEL_ID): Message {
  return { role: "assistant", parts, model };
}

export function call(id: string, written = "{}"): CallPart {
  return { type: "call", id, name: "lookup", arguments: written };
}

export function results(textByCallId: Record<string, string>): Message {
  const entries = Object.entries(textByCallId);
  return {
    role: "tool",
    parts: entries.map(([callId, text]) => ({ type: "result", callId, ok: true, text })),
  };
}

export interface Chat {
  path: Message[];
  shown: string[];
  modelCalls: ModelCall[];
  /** Runs a turn and stores its answer, as the server does. */
  say: (text: string, maxRounds?: number) => Promise<Reply>;
  /** The same, from where the path ends. */
  resume: (maxRounds?: number) => Promise<Reply>;
}

export function chatWith(
  model: Model,
  overrides: Partial<LoopHost> = {},
  path: Message[] = [],
): Chat {
  const shown: string[] = [];
  const modelCalls: ModelCall[] = [];
  const store = async ({ parts, modelId }: Reply): Promise<void> =>
    void path.push(assistant(parts, modelId));
  const host: LoopHost = {
    messages: () => path,
    prepareRound: async () => ({ model, system: "Be brief.", tools: [LOOKUP] }),
    onDelta: (_type, text) => shown.push(text),
    onRetry: () => shown.push("(again)"),
    onModelCall: (made) => modelCalls.push(made),
    saveCalls: store,
    callTool: async () => ({ ok: true, text: "Found" }),
    saveResults: async (parts) => void path.push({ role: "tool", parts }),
    ...overrides,
  };
  const resume: Chat["resume"] = async (maxRounds = 100) => {
    const { signal } = new AbortController();
    const outcome = await runLoop(host, {
      maxRounds: () => maxRounds,
      signal,
      retryDelaysMs: [1, 1],
    });
    if (outcome.type === "waiting") throw new Error("No call was meant to wait.");
    await store(outcome.reply);
    return outcome.reply;
  };
  const say: Chat["say"] = (text, maxRounds) => {
    path.push(user(text));
    return resume(maxRounds);
  };
  return { path, shown, modelCalls, say, resume };
}
