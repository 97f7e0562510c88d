import { says } from "@cadre/testkit/model-server";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { assistant, call, LOOKUP, MODEL_ID, provider, results, user } from "../testing.ts";
import { RequestWriter } from "./request.ts";

const newWriter = () =>
  new RequestWriter({ id: MODEL_ID, name: "gpt-test", baseUrl: "" }, new Set());
const written = (request) =>
  JSON.parse(newWriter().write({ system: "", tools: [], messages: [], ...request }));
const history = (...messages) => written({ messages }).messages;
const answer = (text) => assistant([{ type: "text", text }]);

test("a request holds one system message, the conversation, the tools and nothing else", async () => {
  const { ask, server } = await provider([says("Done")]);
  const asked = { ...user("Hello"), id: "stored-id", name: "member" };
  const looking = assistant([{ type: "text", text: "Looking." }, call("a", '{ "word": "tea" }')]);
  await ask({
    tools: [{ ...LOOKUP, effect: "read" }],
    messages: [asked, looking, results({ a: "A drink" })],
  });
  const lookup = { name: "lookup", arguments: '{ "word": "tea" }' };
  expect(server.requests[0].body).toEqual({
    model: "gpt-test",
    stream: true,
    stream_options: { include_usage: true },
    tools: [{ type: "function", function: LOOKUP }],
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: "Hello" },
      {
        role: "assistant",
        content: "Looking.",
        tool_calls: [{ id: "a", type: "function", function: lookup }],
      },
      { role: "tool", tool_call_id: "a", content: "A drink" },
    ],
  });
});

test("without tools or a prompt, neither is mentioned", () => {
  const body = written({ messages: [user("Hello")] });
  expect(Object.keys(body)).toEqual(["model", "stream", "stream_options", "messages"]);
  expect(body.messages).toEqual([{ role: "user", content: "Hello" }]);
});

test("only the first 128 tools are offered", () => {
  const tools = Array.from({ length: 130 }, (_, index) => ({ ...LOOKUP, name: `tool${index}` }));
  expect(written({ tools }).tools.map((tool) => tool.function)).toEqual(tools.slice(0, 128));
});

test.for(["", '{"word":', "[1]"])("the arguments %j go back as an empty object", (text) => {
  const [entry] = history(assistant([call("a", text)]));
  expect(entry.tool_calls[0].function.arguments).toBe("{}");
});

test("a name that no tool can have goes back in a form that providers accept", () => {
  const [entry] = history(assistant([{ ...call("a"), name: `multi.tool ${"x".repeat(70)}` }]));
  expect(entry.tool_calls[0].function.name).toMatch(/^multi_tool_x{43}_[A-Za-z0-9]{9}$/);
});

test("a model gets its own call ids back unchanged", () => {
  const id = `functions.lookup:0__thought__${"x".repeat(200)}`;
  const [entry, result] = history(assistant([call(id)]), results({ [id]: "Found" }));
  expect([entry.tool_calls[0].id, result.tool_call_id]).toEqual([id, id]);
});

test("another model's ids become nine characters, stable and distinct across turns", () => {
  const turn = () => [
    user("Hello"),
    assistant([call("call:0")], "other"),
    results({ "call:0": "" }),
  ];
  const ids = () => history(...turn(), ...turn()).flatMap((entry) => entry.tool_call_id ?? []);
  const [first, second] = ids();
  expect(`${first} ${second}`).toMatch(/^[A-Za-z0-9]{9} [A-Za-z0-9]{9}$/);
  expect(first).not.toBe(second);
  expect(ids()).toEqual([first, second]);
});

test("a call that was stopped gets a result, and an assistant line before the next question", () => {
  expect(history(user("One"), assistant([call("a")]), user("Two")).slice(2)).toEqual([
    { role: "tool", tool_call_id: "a", content: expect.stringContaining("interrupted") },
    { role: "assistant", content: "(no answer)" },
    { role: "user", content: "Two" },
  ]);
});

test("a result that arrives later replaces the stand-in", () => {
  const writer = newWriter();
  const messages = [user("Hello"), assistant([call("a")])];
  writer.write({ system: "", tools: [], messages });
  const text = writer.write({
    system: "",
    tools: [],
    messages: [...messages, results({ a: "Found" })],
  });
  expect(JSON.parse(text).messages.at(-1).content).toBe("Found");
});

test("empty answers are dropped, and the questions around them join", () => {
  const thoughtOnly = assistant([{ type: "reasoning", text: "Hm" }]);
  expect(history(user("One"), answer(" "), user("Two"), thoughtOnly, user("Three"))).toEqual([
    { role: "user", content: "One\n\nTwo\n\nThree" },
  ]);
});

test("a message is serialised once, however many requests it is in", () => {
  let reads = 0;
  const part = {
    type: "text",
    get text() {
      reads++;
      return "Hello";
    },
  };
  const messages = [{ role: "user", parts: [part] }, assistant([part])];
  const writer = newWriter();
  writer.write({ system: "", tools: [], messages });
  writer.write({ system: "", tools: [], messages: [...messages, user("Again")] });
  expect(reads).toBe(2);
});

const anyText = fc.string({
  unit: fc.constantFrom("a", " ", '"', "\\", "\n", "}", "\ud83d", "\ude42"),
});
const anyRound = fc
  .record({ text: anyText, author: fc.constantFrom(MODEL_ID, "other"), answered: fc.nat(2) })
  .map(({ text, author, answered }) => [
    assistant([{ type: "text", text }, call("a", text), call("b")], author),
    ...[[], [results({ b: text })], [results({ b: text, a: text })]][answered],
  ]);
const anyTurn = fc
  .tuple(anyText, fc.array(anyRound, { maxLength: 2 }), fc.array(anyText, { maxLength: 1 }))
  .map(([question, rounds, said]) => [user(`${question}?`), ...rounds.flat(), ...said.map(answer)]);
const anyTurns = fc.array(anyTurn, { minLength: 1, maxLength: 5 });

test("any stored conversation is written in an order that strict providers accept", async () => {
  const property = fc.property(anyTurns, (turns) => {
    const entries = history(...turns.flat(), user("Last"));
    const shape = entries.map((entry) => (entry.tool_calls ? "c" : entry.role[0])).join("");
    expect(shape).toMatch(/^(u(ctt)*a)*u$/);
    const callIds = entries.flatMap((entry) => entry.tool_calls ?? []).map(({ id }) => id);
    expect(entries.flatMap((entry) => entry.tool_call_id ?? [])).toEqual(callIds);
    for (const { content, tool_calls: toolCalls } of entries) {
      expect(content.isWellFormed()).toBe(true);
      expect(content !== "" || toolCalls !== undefined).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("a request begins with the bytes of the one before it, also from another process", async () => {
  const property = fc.property(anyTurns, anyTurn, (turns, next) => {
    const messages = [...turns.flat(), answer("Done")];
    const request = { system: "Be brief.", tools: [LOOKUP], messages };
    const before = newWriter().write(request).slice(0, -"]}".length);
    const after = newWriter().write({ ...request, messages: [...messages, ...next] });
    expect(after.slice(0, before.length)).toBe(before);
  });
  await fc.assert(property, { seed: 1 });
});
