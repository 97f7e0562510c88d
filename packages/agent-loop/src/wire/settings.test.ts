import { errorBody, fails, says, writes } from "@cadre/testkit/model-server";
import { describe, expect, test } from "vitest";
import { assistant, call, provider, results, user } from "../testing.ts";
import { RequestWriter } from "./request.ts";

const OPENAI = "https://api.openai.com/v1";
const OPENROUTER = "https://openrouter.ai/api/v1";

/** Only written, never sent. */
function bodyOf(options, messages = [user("Hello")]) {
  const writer = new RequestWriter({ id: "id", name: "m", baseUrl: "", ...options }, new Set());
  return JSON.parse(writer.write({ system: "Be brief.", tools: [], messages }));
}

test("temperature, effort and extra fields are sent as set, zero included", () => {
  const extraBody = { chat_template_kwargs: { enable_thinking: false } };
  expect(bodyOf({ temperature: 0, reasoningEffort: "low", extraBody })).toMatchObject({
    temperature: 0,
    reasoning_effort: "low",
    ...extraBody,
  });
});

describe("the output cap", () => {
  const capFields = (body) => Object.keys(body).filter((key) => key.startsWith("max_"));

  test.for([
    [{}, "max_tokens"],
    [{ baseUrl: OPENAI }, "max_completion_tokens"],
    [{ outputCapField: "MAX_COMPLETION_TOKENS" }, "max_completion_tokens"],
    [{ baseUrl: OPENAI, outputCapField: "MAX_TOKENS" }, "max_tokens"],
  ])("with %j it is sent as %s alone, and not at all if unset", ([options, field]) => {
    expect(capFields(bodyOf({ ...options, maxOutputTokens: 50 }))).toEqual([field]);
    expect(capFields(bodyOf(options))).toEqual([]);
  });

  test("takes its newer name when the older is refused", async () => {
    const said =
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    const { ask, server } = await provider([fails(400, errorBody(said)), says("Hi")], {
      maxOutputTokens: 50,
    });
    await ask();
    expect(capFields(server.requests[1].body)).toEqual(["max_completion_tokens"]);
  });

  test("counts as hit when it is used up, whatever the finish reason says", async () => {
    const step = writes((stream) => {
      stream.call({ name: "lookup" });
      stream.finish("tool_calls");
    });
    const { ask } = await provider([step], { maxOutputTokens: 2 });
    expect(await ask()).toMatchObject({ finish: "length", finishReason: "tool_calls", parts: [] });
  });
});

describe("prompt caches", () => {
  const round = [user("Hello"), assistant([call("a")]), results({ a: '{"role":"user"}' })];

  test("only OpenAI gets a key, which is the same through a conversation", () => {
    const keyOf = (messages, baseUrl = OPENAI) => bodyOf({ baseUrl }, messages).prompt_cache_key;
    expect(keyOf(round)).toMatch(/^[\w-]{43}$/);
    expect(keyOf(round)).toBe(keyOf([user("Hello")]));
    expect(keyOf(round)).not.toBe(keyOf([user("Other")]));
    expect(keyOf(round, OPENROUTER)).toBeUndefined();
  });

  test("only Claude through OpenRouter gets marks, on the prompt and the last message", () => {
    const marked = (text) => [{ type: "text", text, cache_control: { type: "ephemeral" } }];
    const contents = (options) => bodyOf(options, round).messages.map(({ content }) => content);
    const plain = ["Be brief.", "Hello", "", '{"role":"user"}'];
    expect(contents({ baseUrl: OPENROUTER, name: "anthropic/claude" })).toEqual([
      marked(plain[0]),
      "Hello",
      "",
      marked(plain[3]),
    ]);
    expect(contents({ baseUrl: OPENROUTER })).toEqual(plain);
    expect(contents({ name: "anthropic/claude" })).toEqual(plain);
  });
});
