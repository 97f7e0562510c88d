import {
  calls,
  cutsOff,
  errorBody,
  fails,
  raw,
  says,
  sseEvent,
  writes,
} from "@cadre/testkit/model-server";
import { OpenAI } from "openai";
import { describe, expect, test } from "vitest";
import { assistant, call, failureOf, LOOKUP, provider, results, user } from "../../testing.ts";

const RESPONSES = { wire: "RESPONSES" };
const USE_RESPONSES = fails(
  400,
  errorBody(
    "Function tools with reasoning_effort are not supported for gpt-test in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
  ),
);

const thinksAndCalls = writes((stream) => {
  stream.think("Tea, ");
  stream.think("then.");
  stream.say("Looking.");
  stream.call({ name: "lookup", id: "call_1", arguments: { word: "a rather long word" } });
  stream.finish();
});

const events = (...sent) => raw(sent.map(sseEvent).join(""));
const itemDone = (index, item) => ({
  type: "response.output_item.done",
  output_index: index,
  item,
});
const COMPLETED = { type: "response.completed", response: { status: "completed" } };
const shapeOf = ({ body }) => body.input.map((item) => item.type ?? item.role);
const wiresOf = ({ requests }) => requests.map(({ body }) => (body.input ? "responses" : "chat"));

/** As it comes back from the database. */
function afterCall({ parts }, author) {
  const stored = JSON.parse(JSON.stringify(parts));
  return { messages: [user("Hello"), assistant(stored, author), results({ call_1: "Found" })] };
}

test("the openai package reads the scripted server's stream as Cadre does", async () => {
  const { server, ask, deltas } = await provider([thinksAndCalls, thinksAndCalls], RESPONSES);
  const client = new OpenAI({ baseURL: server.baseUrl, apiKey: "none" });
  const stream = client.responses.stream({ model: "gpt-test", input: [] });
  const { output } = await stream.finalResponse();

  const reply = await ask();
  expect(reply).toMatchObject({
    parts: [
      { type: "reasoning", text: output[0].summary[0].text },
      { type: "text", text: output[1].content[0].text },
      { type: "call", id: output[2].call_id, name: "lookup", arguments: output[2].arguments },
    ],
    finishReason: "completed",
    usage: { inputTokens: 20, outputTokens: 5, estimated: false },
  });
  expect(deltas.map(([, text]) => text)).toEqual(["Tea, ", "then.", "Looking."]);
});

test("a request stores nothing at the provider, and leaves optional arguments optional", async () => {
  const settings = { ...RESPONSES, maxOutputTokens: 900, reasoningEffort: "high" };
  const { server, ask } = await provider([says("Hi")], settings);
  await ask({ tools: [LOOKUP] });
  expect(server.requests[0].body).toEqual({
    model: "gpt-test",
    stream: true,
    store: false,
    include: ["reasoning.encrypted_content"],
    reasoning: { effort: "high", summary: "auto" },
    max_output_tokens: 900,
    tools: [{ type: "function", ...LOOKUP, strict: false }],
    input: [
      { role: "system", content: "Be brief." },
      { role: "user", content: "Hello" },
    ],
  });
});

describe("encrypted reasoning", () => {
  test("goes back in its place to the model that wrote it, and to no other", async () => {
    const { server, ask } = await provider([thinksAndCalls, says("A"), says("B")], RESPONSES);
    const reply = await ask();
    await ask(afterCall(reply));
    await ask(afterCall(reply, "other"));

    const [first, own, foreign] = server.requests;
    expect(own.text.startsWith(first.text.slice(0, -"]}".length))).toBe(true);
    expect(shapeOf(own).slice(2)).toEqual([
      "reasoning",
      "message",
      "function_call",
      "function_call_output",
    ]);
    expect(shapeOf(foreign).slice(2)).toEqual([
      "assistant",
      "function_call",
      "function_call_output",
    ]);
    expect(foreign.text).not.toMatch(/Tea|rs_|fc_|call_1/);
  });

  test("is kept though it had no words, with each message's phase", async () => {
    const thought = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
    const said = (id, phase, text) => ({
      type: "message",
      id,
      phase,
      role: "assistant",
      status: "completed",
      content: [{ type: "output_text", text, annotations: [] }],
    });
    const output = [
      thought,
      said("msg_1", "commentary", "Well. "),
      said("msg_2", "final_answer", "Yes."),
    ];
    const whole = events(...output.map((item, index) => itemDone(index, item)), COMPLETED);
    const { server, ask } = await provider([whole, says("A"), says("B")], RESPONSES);
    const { parts } = await ask();
    expect(parts).toMatchObject([{ type: "text", text: "Well. Yes." }]);

    await ask({ messages: [user("Hello"), assistant(parts), user("Sure?")] });
    expect(server.requests[1].body.input.slice(2, -1)).toEqual(output);
    // The server cannot open this seal, as after a change of key. That costs no other chat its reasoning.
    expect(shapeOf(server.requests[2]).slice(2)).toEqual(["assistant", "user"]);
    server.script(says("C"));
    const next = await ask();
    await ask({ messages: [user("Hello"), assistant(next.parts), user("Sure?")] });
    expect(shapeOf(server.requests.at(-1))).toContain("message");
  });

  test("stays out when the calls that followed it were dropped", async () => {
    const { server, ask } = await provider([thinksAndCalls, says("A")], RESPONSES);
    const parts = (await ask()).parts.filter(({ type }) => type !== "call");
    await ask({ messages: [user("Hello"), assistant(parts), user("Go on")] });
    expect(shapeOf(server.requests[1])).toEqual(["system", "user", "assistant", "user"]);
  });
});

test("an item that came without an id goes back without one", async () => {
  const called = { type: "function_call", call_id: "call_1", name: "lookup", arguments: "{}" };
  const steps = [events(itemDone(0, called), COMPLETED), says("A")];
  const { server, ask } = await provider(steps, RESPONSES);
  await ask(afterCall(await ask()));
  expect(server.requests[1].body.input[2]).toEqual(called);
});

test("a call that was stopped gets a result", async () => {
  const { server, ask } = await provider([says("A")], RESPONSES);
  await ask({ messages: [user("One"), assistant([call("a")]), user("Two")] });
  expect(server.requests[0].body.input[3].output).toContain("interrupted");
});

test("a response that hit the cap keeps its text and loses its calls", async () => {
  const capped = writes((stream) => {
    stream.say("So");
    stream.call({ name: "lookup" });
    stream.finish("max_output_tokens");
  });
  const { ask } = await provider([capped], RESPONSES);
  expect(await ask()).toMatchObject({ finish: "length", parts: [{ text: "So" }] });
});

const failed = (code) =>
  events({ type: "response.failed", response: { error: { code, message: "No." } } });

test.for([
  ["a dropped link", cutsOff("Hi"), "MODEL_CUT_OFF", true],
  ["a filter", writes((stream) => stream.finish("content_filter")), "MODEL_REFUSED", false],
  ["an unknown ending", writes((stream) => stream.finish("max_messages")), "MODEL_ERROR", false],
  [
    "a refusal",
    events({ type: "response.refusal.delta", delta: "No." }, COMPLETED),
    "MODEL_REFUSED",
    false,
  ],
  ["a failure", failed("server_error"), "MODEL_ERROR", true],
  ["a rate limit", failed("rate_limit_exceeded"), "MODEL_RATE_LIMITED", true],
  [
    "an overflow",
    events({ type: "error", code: "context_length_exceeded" }),
    "MODEL_CONTEXT_FULL",
    false,
  ],
  ["no output", events(COMPLETED), "MODEL_EMPTY", false],
])("%s is told apart", async ([, step, code, retryable]) => {
  const { ask } = await provider([step], RESPONSES);
  expect(await failureOf(ask())).toMatchObject({ code, retryable });
});

test("what only reasoning models take is left out once it is refused", async () => {
  const refusals = [
    "Your organization must be verified to generate reasoning summaries.",
    "Encrypted content is not supported with this model.",
  ].map((message) => fails(400, errorBody(message)));
  const { server, ask } = await provider([...refusals, says("Hi")], RESPONSES);
  await ask();
  expect(Object.keys(server.requests[2].body)).toEqual(["model", "stream", "store", "input"]);
});

describe("choosing the wire", () => {
  test.for([
    USE_RESPONSES,
    fails(
      404,
      errorBody("This model is only supported in v1/responses and not in v1/chat/completions."),
    ),
  ])("a refusal that asks for /responses moves the model there for good (%#)", async (refusal) => {
    const { server, ask, model } = await provider([refusal, calls({ name: "lookup" }), says("Hi")]);
    await ask({ tools: [LOOKUP] });
    await ask();
    expect(wiresOf(server)).toEqual(["chat", "responses", "responses"]);
    expect(model.adaptations()).toEqual(["USES_RESPONSES"]);
  });

  test.for([fails(404), USE_RESPONSES])(
    "where that leads nowhere, reasoning goes off (%#)",
    async (deadEnd) => {
      const { server, ask, model } = await provider([
        USE_RESPONSES,
        deadEnd,
        USE_RESPONSES,
        says("Hi"),
      ]);
      await ask({ tools: [LOOKUP] });
      expect(server.requests.at(-1).body.reasoning_effort).toBe("none");
      expect(model.adaptations()).toEqual(["REASONING_OFF"]);
    },
  );

  test("the admin's choice is never overruled", async () => {
    const { server, ask } = await provider([USE_RESPONSES, says("Hi")], {
      wire: "CHAT_COMPLETIONS",
    });
    await ask({ tools: [LOOKUP] });
    expect(wiresOf(server)).toEqual(["chat", "chat"]);
  });
});
