import { inspect } from "node:util";
import { errorBody, fails } from "@cadre/testkit/model-server";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { API_KEY, failureOf, provider, replyTo } from "../testing.ts";
import { redact } from "./quote.ts";

const failure = (...answer) => failureOf(replyTo(fails(...answer)));

describe("causes", () => {
  test.for([
    [401, "Incorrect API key provided", "MODEL_AUTH", false],
    [400, "API key not valid. Please pass a valid API key.", "MODEL_AUTH", false],
    [403, "This model requires moderation. Your input was flagged", "MODEL_REFUSED", false],
    [402, "Payment required", "MODEL_QUOTA", false],
    [429, "insufficient_quota", "MODEL_QUOTA", false],
    [400, "Your credit balance is too low", "MODEL_QUOTA", false],
    [429, "You exceeded your current quota: RESOURCE_EXHAUSTED", "MODEL_RATE_LIMITED", true],
    [413, "rate_limit_exceeded: reduce the length of the messages", "MODEL_RATE_LIMITED", true],
    [413, "Entity too large", "MODEL_CONTEXT_FULL", false],
    [400, "tool_use_failed", "MODEL_ERROR", true],
    [400, "This model does not support tools", "MODEL_ERROR", false],
    [404, "The model does not exist", "MODEL_ERROR", false],
    [408, "Timeout", "MODEL_ERROR", true],
    [500, "Jinja Exception: roles must alternate", "MODEL_ERROR", false],
    [529, "Overloaded", "MODEL_ERROR", true],
  ])("%i with %j is %s", async ([status, said, code, retryable]) => {
    const message = expect.stringContaining(`It said: "${said}"`);
    expect(await failure(status, errorBody(said))).toMatchObject({ code, retryable, message });
  });

  test.for([
    "context_length_exceeded",
    "Your input exceeds the context window of this model",
    "This model's maximum context length is 8192 tokens",
    "prompt is too long: 213462 tokens > 200000 maximum",
    "prompt too long; exceeded max context length",
    "request_too_large",
    "The input token count (1196265) exceeds the maximum number of tokens allowed",
    "Please reduce the length of the messages",
    "Prompt contains 40000 tokens, too large for model with 32768",
    "Range of input length should be [1, 30720]",
    "Your request exceeded model token limit",
    "the request exceeds the available context size",
    "tokens to keep from the initial prompt is greater than the context length",
  ])("%j means that the context is full", async (said) => {
    expect((await failure(400, errorBody(said))).code).toBe("MODEL_CONTEXT_FULL");
  });

  test.for([
    [{ "retry-after": "2" }, {}, 2_000],
    [{ "retry-after": "2", "retry-after-ms": "1500" }, {}, 1_500],
    [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, {}, 0],
    [{ "retry-after": "soon" }, {}, undefined],
    [{}, [{ error: { details: [{ retryDelay: "7s" }] } }], 7_000],
    [{}, {}, undefined],
  ])("the wait is read from %j and %j", async ([headers, body, ms]) => {
    expect((await failure(429, body, headers)).retryAfterMs).toBe(ms);
  });
});

describe("the provider's own words", () => {
  test.for(
    [
      { error: { message: "No good" } },
      [{ error: { code: 400, message: "No good" } }],
      { object: "error", message: { detail: [{ msg: "No good" }] } },
      {
        error: { message: "Provider error", metadata: { raw: '{"error":{"message":"No good"}}' } },
      },
      { error: "No good" },
      "No\n\tgood\u0000",
    ].map((body) => [body]),
  )("are found in %j", async ([body]) => {
    expect((await failure(400, body)).message).toBe(
      'The provider rejected the request (HTTP 400). It said: "No good"',
    );
  });

  test.for(["", "<html><h1>Bad Gateway</h1></html>"])("are not sought in %j", async (body) => {
    expect((await failure(502, body)).message).toBe("The provider failed (HTTP 502).");
  });

  test("are shortened, and an endless error body is hung up on", async () => {
    const step = {
      play: (_request, response) => response.writeHead(500).write("no ".repeat(30_000)),
    };
    const { ask, server } = await provider([step]);
    const { message } = await failureOf(ask());
    expect(message).toBe(`The provider failed (HTTP 500). It said: "${"no ".repeat(100)}…"`);
    expect(await server.requests[0].closed).toBe(true);
  });

  test("lose the key and every address, which the error holds nowhere else", async () => {
    const said = `Key ${API_KEY} or sk-te****cdef: see https://example.com/keys. Tried 10.0.0.7:8000, [fd00::1]:80, gpu.internal:9000`;
    const error = await failure(401, errorBody(said));
    expect(error.message).toBe(
      'The provider did not accept the key. It said: "Key [key] or [key]: see [address]. Tried [address], [address], [address]"',
    );
    expect(inspect(error)).not.toContain(API_KEY);
  });

  test("lose the provider's host name but keep a model's name", () => {
    const endpoint = { baseUrl: "http://llm:11434/v1", apiKey: null };
    expect(redact("vllm on LLM:11434 has no llama3.1:70b", endpoint)).toBe(
      "vllm on [address] has no llama3.1:70b",
    );
  });

  test("lose a token in the provider's path", () => {
    const endpoint = { baseUrl: "http://llm/v1/0123456789abcdef/openai", apiKey: null };
    expect(redact("Cannot POST /v1/0123456789abcdef/openai/responses", endpoint)).toBe(
      "Cannot POST /v1/[key]/openai/responses",
    );
  });

  test("hold no part of the key, wherever the shortening falls", async () => {
    const endpoint = { baseUrl: "http://provider.invalid", apiKey: API_KEY };
    const lengths = fc.oneof(
      fc.integer({ min: 270, max: 310 }),
      fc.integer({ min: 1970, max: 2010 }),
    );
    const property = fc.property(lengths, fc.constantFrom("a", " "), (length, filler) => {
      expect(redact(filler.repeat(length) + API_KEY, endpoint)).not.toContain("sk-");
    });
    await fc.assert(property, { seed: 1 });
  });
});
