// How to start and call the servers in ../servers.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { postForEvents } from "../lib/http.ts";
import type { Target } from "./target.ts";

interface Protocol<Event> {
  path: string;
  body: (conversationId: string, text: string) => unknown;
  textOf: (event: Event) => string | undefined;
}

function bundled<Event>(file: string, { path, body, textOf }: Protocol<Event>): Target {
  return {
    healthPath: "/health",
    launch: ({ modelUrl, dataDir }) => ({
      command: process.execPath,
      args: [join(import.meta.dirname, "..", "servers", file)],
      cwd: dataDir,
      env: { MODEL_URL: modelUrl },
    }),
    async connect({ url }) {
      return async (text, conversationId = randomUUID(), onText) => {
        await postForEvents<Event>(url + path, body(conversationId, text), (event) =>
          onText(textOf(event) ?? ""),
        );
        return conversationId;
      };
    },
  };
}

const chat = {
  path: "/chat",
  body: (conversationId: string, text: string) => ({ conversationId, text }),
};

export const floor = bundled("floor.ts", {
  ...chat,
  textOf: (event: { text: string }) => event.text,
});

export const langgraph = bundled("langgraph.ts", {
  ...chat,
  textOf: (event: { text: string }) => event.text,
});

export const aiSdk = bundled("ai-sdk.ts", {
  ...chat,
  textOf: (event: { type: string; delta?: string }) =>
    event.type === "text-delta" ? event.delta : undefined,
});

export const mastra = bundled("mastra.ts", {
  path: "/api/agents/bench/stream",
  body: (thread, text) => ({ messages: text, memory: { thread, resource: "bench" } }),
  textOf: (event: { type: string; payload?: { text?: string } }) =>
    event.type === "text-delta" ? event.payload?.text : undefined,
});
