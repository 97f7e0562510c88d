import { cutsOff, fails, raw, says, sseEvent } from "@cadre/testkit/model-server";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendDelta, ModelError, textOf } from "../index.ts";
import { chunk, failureOf, provider, replyTo, streams } from "../testing.ts";
import { chatFormat } from "./chat/format.ts";
import { ReplyBuilder } from "./reply.ts";
import { responsesFormat } from "./responses/format.ts";
import { StreamReader } from "./stream.ts";

const HI = sseEvent(chunk({ content: "Hi" }));
const STOP = sseEvent(chunk({}, "stop"));
const DONE = sseEvent("[DONE]");

/** Reads pieces of a body without a server, for properties that need many runs. */
function read(pieces, onDelta, format = chatFormat) {
  const reply = new ReplyBuilder({ messages: [], signal: new AbortController().signal, onDelta });
  const reader = new StreamReader(reply, format.read(reply));
  for (const piece of pieces) reader.read(piece);
  reader.end();
  return reply.finish(
    0,
    { baseUrl: "http://provider.invalid", apiKey: null },
    { names: new Map() },
  );
}

function slices(text, size) {
  const count = Math.ceil(text.length / size);
  return Array.from({ length: count }, (_, index) => text.slice(index * size, (index + 1) * size));
}

describe("framing", () => {
  test.for([
    [
      "comments and blank lines",
      `\n\n: OPENROUTER PROCESSING\n\n${HI}: keep-alive\n\n${STOP}${DONE}`,
    ],
    ["CRLF line ends", (HI + STOP + DONE).replaceAll("\n", "\r\n")],
    ["an empty event and a ping", `data:\n\nevent: ping\ndata: ping\n\n${HI}${DONE}`],
    ["no choices", sseEvent({ id: "", model: "", choices: [] }) + HI + DONE],
    ["a choice without a delta", HI + STOP + sseEvent({ choices: [{ index: 0 }] }) + DONE],
    ["a finish reason but no last event", HI + STOP],
    ["a last event but no finish reason", HI + DONE],
    ["no blank line at the end", `${HI}data: [DONE]`],
    ["more after the last event", `${HI}${DONE}${HI}data: {`],
  ])("a stream with %s is a whole reply", async ([, body]) => {
    const { parts, finish } = await replyTo(raw(body));
    expect({ parts, finish }).toEqual({
      parts: [{ type: "text", text: "Hi" }],
      finish: "complete",
    });
  });

  test("a character whose bytes arrive apart is whole", async () => {
    const bytes = Buffer.from(sseEvent(chunk({ content: "茶🙂" })) + DONE);
    const start = bytes.indexOf("茶");
    const pieces = [[0, start + 1], [start + 1, start + 5], [start + 5]];
    expect(textOf(await replyTo(raw(...pieces.map((at) => bytes.subarray(...at)))))).toBe("茶🙂");
  });

  test("however text is split, its deltas are well-formed and build the reply's parts", async () => {
    const texts = fc.string({
      unit: fc.constantFrom("a", " ", "\n", "🙂", "茶", '"'),
      minLength: 1,
    });
    const size = fc.integer({ min: 1, max: 7 });
    const property = fc.property(texts, texts, size, size, (thought, said, deltaSize, readSize) => {
      const events = [
        ...slices(thought, deltaSize).map((reasoning) => chunk({ reasoning })),
        ...slices(`${said}.`, deltaSize).map((content) => chunk({ content })),
        "[DONE]",
      ];
      const draft = [];
      const { parts } = read(slices(events.map(sseEvent).join(""), readSize * 9), (type, text) => {
        expect(text !== "" && text.isWellFormed()).toBe(true);
        appendDelta(draft, type, text);
      });
      expect(draft.map(({ text }) => text)).toEqual([thought, `${said}.`]);
      expect(parts).toMatchObject(draft);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("half a pair that never finds its other half is replaced", async () => {
    expect(textOf(await replyTo(says(["a\ud83d", "b\ude42"])))).toBe("a\ufffdb\ufffd");
  });

  test("fields of any type give a reply or a ModelError", async () => {
    const anyOf = (shape) => fc.oneof(fc.jsonValue({ maxDepth: 1 }), shape, shape, shape);
    const fields = (shape) => anyOf(fc.record(shape, { requiredKeys: [] }));
    const list = (shape) => anyOf(fc.array(fields(shape), { maxLength: 2 }));
    const text = anyOf(fc.string());
    const delta = fields({
      content: fc.oneof(text, list({ text, thinking: list({ text }) })),
      reasoning: text,
      reasoning_details: list({ type: anyOf(fc.constant("reasoning.text")), text }),
      tool_calls: list({ id: text, function: fields({ name: text, arguments: text }) }),
    });
    const usage = fields({ prompt_tokens: anyOf(fc.double()), prompt_tokens_details: text });
    const chunks = fc.array(fc.record({ choices: list({ delta, usage }), usage }));
    const kinds = "output_text.delta function_call_arguments.delta output_item.done completed";
    const item = fields({
      type: fc.constantFrom("message", "reasoning", "function_call"),
      name: text,
      content: list({ text }),
    });
    const type = fc.constantFrom(...kinds.split(" ").map((kind) => `response.${kind}`));
    const events = fc.array(fc.record({ type, delta: text, item, response: fields({ usage }) }));
    const stream = fc.oneof(
      chunks.map((sent) => [sent, chatFormat]),
      events.map((sent) => [sent, responsesFormat]),
    );
    const property = fc.property(stream, ([sent, format]) => {
      try {
        const reply = read([...sent.map(sseEvent), DONE], () => {}, format);
        return Number.isSafeInteger(reply.usage.inputTokens) && reply.parts.length > 0;
      } catch (error) {
        return error instanceof ModelError;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("endings", () => {
  test.for([
    ["a dropped connection", cutsOff("Hi")],
    ["an end with neither marker", raw(HI)],
    ["an end inside an event", raw(`${HI}data: {"choi`)],
  ])("%s is a cut-off, after the text that came", async ([, step]) => {
    const { ask, deltas } = await provider([step]);
    expect(await failureOf(ask())).toMatchObject({ code: "MODEL_CUT_OFF", retryable: true });
    expect(deltas).toEqual([["text", "Hi"]]);
  });

  test.for(["stop", "STOP", "end", "function_call"])("%s ends a whole reply", async (reason) => {
    expect((await replyTo(streams(chunk({ content: "Hi" }, reason)))).finish).toBe("complete");
  });

  test.for(["length", "model_length"])("%s ends a reply that hit the cap", async (reason) => {
    expect((await replyTo(streams(chunk({ reasoning: "Hm" }, reason)))).finish).toBe("length");
  });

  test.for([
    ["content_filter", "MODEL_REFUSED", false],
    ["insufficient_system_resource", "MODEL_ERROR", true],
    ["network_error", "MODEL_ERROR", true],
    ["something_new", "MODEL_ERROR", false],
  ])("%s is a failure that names the reason", async ([reason, code, retryable]) => {
    const error = await failureOf(replyTo(streams(chunk({ content: "Hi" }, reason))));
    expect(error).toMatchObject({ code, retryable, message: expect.stringContaining(reason) });
  });

  test("a refusal is shown in the model's words", async () => {
    const step = streams(chunk({ refusal: "I can't " }), chunk({ refusal: "help." }, "stop"));
    expect(await failureOf(replyTo(step))).toMatchObject({
      code: "MODEL_REFUSED",
      message: `The model refused to answer. It said: "I can't help."`,
    });
  });

  test.for([{}, { content: "\n " }, { reasoning: "Hmm." }])(
    "only %j is an empty answer",
    async (delta) => {
      expect((await failureOf(replyTo(streams(chunk(delta, "stop"))))).code).toBe("MODEL_EMPTY");
    },
  );

  test.for([
    [
      sseEvent({ error: { code: 502, message: "Gone" }, ...chunk({}, "error") }),
      "MODEL_ERROR",
      true,
    ],
    [sseEvent({ error: { code: 402, message: "Gone" } }), "MODEL_QUOTA", false],
    [sseEvent({ error: "Gone" }), "MODEL_ERROR", true],
    ["event: error\ndata: Gone\n\n", "MODEL_ERROR", true],
  ])("the event %j fails the reply after its text", async ([event, code, retryable]) => {
    const { ask, deltas } = await provider([raw(HI + event + DONE)]);
    const message = expect.stringContaining('"Gone"');
    expect(await failureOf(ask())).toMatchObject({ code, retryable, message });
    expect(deltas).toEqual([["text", "Hi"]]);
  });

  test("an event that is not JSON fails the reply instead of leaving a gap", async () => {
    const error = await failureOf(replyTo(raw(`${HI}data: {"choi\n\n${DONE}`)));
    expect(error.message).toContain("not a JSON object");
  });

  test.for([
    ["<!doctype html>\n<p>Sign in</p>", "a web page instead of a stream"],
    ['{"choices":[]}', "plain JSON instead of a stream"],
    ['\n\n{"error":{"message":"No such model"}}', 'It said: "No such model"'],
  ])("a 200 with the body %j says what came", async ([body, said]) => {
    expect((await failureOf(replyTo(fails(200, body)))).message).toContain(said);
  });
});

describe("usage", () => {
  const counts = { prompt_tokens: 30, completion_tokens: 7 };

  test.for([
    { choices: [], usage: { ...counts, prompt_tokens_details: { cached_tokens: 20 } } },
    { usage: { ...counts, prompt_cache_hit_tokens: 20 } },
    { choices: [{ usage: { ...counts, cached_tokens: 20 } }] },
    { x_groq: { usage: { ...counts, cached_tokens: 20 } } },
  ])("the last report counts, also as %j", async (report) => {
    const early = {
      ...chunk({ content: "Hi" }),
      usage: { prompt_tokens: 30, completion_tokens: 1 },
    };
    const { usage } = await replyTo(streams(early, report, { usage: {} }));
    expect(usage).toEqual({ inputTokens: 30, outputTokens: 7, cachedTokens: 20, estimated: false });
  });

  test("without a report it is estimated from the lengths, and marked so", async () => {
    const { ask, server } = await provider([streams(chunk({ content: "a".repeat(40) }))]);
    const { usage } = await ask();
    const inputTokens = Math.ceil(server.requests[0].text.length / 4);
    expect(usage).toEqual({ inputTokens, outputTokens: 10, cachedTokens: 0, estimated: true });
  });
});

describe("limits", () => {
  const filler = "a".repeat(100_000);
  const repeats = (text, times) => ({
    play: (_request, response) => void response.write(text.repeat(times)),
  });

  test.for([
    { content: filler },
    { reasoning: filler },
    { refusal: filler },
    { reasoning_details: [{ type: "reasoning.encrypted", data: filler }] },
    { tool_calls: [{ index: 0, function: { arguments: filler } }] },
  ])("an endless reply is refused and hung up on (%#)", async (delta) => {
    const { ask, server } = await provider([repeats(sseEvent(chunk(delta)), 21)]);
    expect((await failureOf(ask())).message).toContain("more than 2,000,000 characters");
    expect(await server.requests[0].closed).toBe(true);
  });

  test("an endless line is refused", async () => {
    const error = await failureOf(replyTo(repeats(`data: ${filler}`, 41)));
    expect(error.message).toContain("an event of more than 4,000,000 characters");
  });

  test("endless switching between text and reasoning is refused", async () => {
    const step = repeats(sseEvent(chunk({ reasoning: "a", content: "b" })), 501);
    expect((await failureOf(replyTo(step))).message).toContain("more than 1,000 parts");
  });
});
