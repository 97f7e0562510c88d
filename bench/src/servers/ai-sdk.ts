// The AI SDK, following its guide "Chatbot Message Persistence": load, validate, stream, save.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  convertToModelMessages,
  generateId,
  isStepCount,
  pipeUIMessageStreamToResponse,
  streamText,
  tool,
  toUIMessageStream,
  validateUIMessages,
} from "ai";
import pg from "pg";
import { expandSkill, MODEL, MODEL_API_KEY, SYSTEM_PROMPT, TOOL } from "../agent.ts";
import { serve } from "./serve.ts";
import { MAX_STEPS, MODEL_URL, POOL } from "./settings.ts";
import { toolInput } from "./tool-input.ts";

const pool = new pg.Pool(POOL);
await pool.query("create table if not exists chats (id text primary key, messages json not null)");

const LOAD = { name: "load", text: "select messages from chats where id = $1" };
const SAVE = {
  name: "save",
  text: "insert into chats values ($1, $2) on conflict (id) do update set messages = $2",
};

const provider = createOpenAICompatible({
  name: "mock",
  baseURL: MODEL_URL,
  apiKey: MODEL_API_KEY,
  includeUsage: true,
});
const model = provider(MODEL);
const tools = {
  [TOOL.name]: tool({
    description: TOOL.description,
    inputSchema: toolInput,
    execute: expandSkill,
  }),
};

serve(async ({ conversationId, text }, response) => {
  const { rows } = await pool.query(LOAD, [conversationId]);
  const question = { id: generateId(), role: "user", parts: [{ type: "text", text }] };
  const messages = await validateUIMessages({
    messages: [...(rows[0]?.messages ?? []), question],
    tools,
  });

  const result = streamText({
    model,
    instructions: SYSTEM_PROMPT,
    messages: await convertToModelMessages(messages),
    tools,
    stopWhen: isStepCount(MAX_STEPS),
  });
  const stream = toUIMessageStream({
    stream: result.stream,
    originalMessages: messages,
    generateMessageId: generateId,
    onEnd: async (end) => {
      await pool.query(SAVE, [conversationId, JSON.stringify(end.messages)]);
    },
  });
  await pipeUIMessageStreamToResponse({ response, stream });
});
