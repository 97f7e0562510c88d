import { says } from "@cadre/testkit/model-server";
import { describe, expect, test } from "vitest";
import { appendDelta } from "../../parts.ts";
import { assistant, chunk, provider, replyTo, streams, user } from "../../testing.ts";
import { ThinkSplitter } from "../think-tags.ts";

const CALL = { index: 0, id: "a", function: { name: "lookup", arguments: "{}" } };

/** Has the reply stored as JSON, and returns it with how a later request writes it. */
async function replayed(deltas, author) {
  const { ask, server } = await provider([
    streams(...deltas.map((delta) => chunk(delta))),
    says("Ok"),
  ]);
  const parts = JSON.parse(JSON.stringify((await ask()).parts));
  await ask({ messages: [user("Hello"), assistant(parts, author), user("Go on")] });
  return { parts, sent: server.requests[1].body.messages[2] };
}

describe("reasoning fields", () => {
  test.for(["reasoning_content", "reasoning"])("%s goes back under that name", async (field) => {
    const { parts, sent } = await replayed([
      { [field]: "Hm" },
      { [field]: "m." },
      { content: "Hi" },
    ]);
    expect(parts).toMatchObject([{ type: "reasoning", text: "Hmm." }, { text: "Hi" }]);
    expect(sent).toEqual({ role: "assistant", content: "Hi", [field]: "Hmm." });
  });

  test("the same words in two fields count once", async () => {
    const { parts } = await replayed([
      { reasoning_content: "Hm", reasoning: "Hm" },
      { content: "Hi" },
    ]);
    expect(parts[0].text).toBe("Hm");
  });

  test("another model gets none of it", async () => {
    const signed = { ...CALL, extra_content: { google: { thought_signature: "c2ln" } } };
    const { sent } = await replayed(
      [{ reasoning_content: "Hm" }, { tool_calls: [signed] }],
      "other",
    );
    expect(Object.keys(sent)).toEqual(["role", "content", "tool_calls"]);
    expect(Object.keys(sent.tool_calls[0])).toEqual(["id", "type", "function"]);
  });

  test("content may be a list of thinking and text", async () => {
    const thinking = { type: "thinking", thinking: [{ type: "text", text: "Hm" }] };
    const { parts } = await replyTo(
      streams(chunk({ content: [thinking, { type: "text", text: "Hi" }] })),
    );
    expect(parts).toEqual([
      { type: "reasoning", text: "Hm" },
      { type: "text", text: "Hi" },
    ]);
  });

  test("Gemini's signature goes back on the call that had it", async () => {
    const extra = { google: { thought_signature: "c2ln" } };
    const fragments = [
      { ...CALL, extra_content: extra },
      { ...CALL, index: 1, id: "b" },
    ];
    const { sent } = await replayed([{ tool_calls: fragments }]);
    expect(sent.tool_calls.map((entry) => entry.extra_content)).toEqual([extra, undefined]);
  });
});

describe("OpenRouter's reasoning details", () => {
  const text = (words, more) => ({ type: "reasoning.text", index: 0, text: words, ...more });
  const summary = (words, index) => ({ type: "reasoning.summary", index, summary: words });
  const encrypted = (data) => ({ type: "reasoning.encrypted", index: 0, data });

  test("pieces join, encrypted entries stay apart, and all go back in place of the text", async () => {
    const { parts, sent } = await replayed([
      { reasoning: "Hm", reasoning_details: [text("Hm", { signature: "" })] },
      { reasoning: "m.", reasoning_details: [text("m."), text(undefined, { signature: "c2ln" })] },
      { reasoning_details: [summary("A", 1), summary("B", 1), summary("C", 2)] },
      { reasoning_details: [encrypted("x"), encrypted("y")], tool_calls: [CALL] },
    ]);
    expect(parts[0].text).toBe("Hmm.ABC");
    expect(sent).not.toHaveProperty("reasoning");
    expect(sent.reasoning_details).toEqual([
      text("Hmm.", { signature: "c2ln" }),
      summary("AB", 1),
      summary("C", 2),
      encrypted("x"),
      encrypted("y"),
    ]);
  });

  test("details without words go back too, and add no empty part", async () => {
    const { parts, sent } = await replayed([
      { reasoning_details: [encrypted("x")], tool_calls: [CALL] },
    ]);
    expect(parts).toMatchObject([{ type: "call" }]);
    expect(sent.reasoning_details).toEqual([encrypted("x")]);
  });
});

describe("think tags", () => {
  test.for([
    ["<think>a < b</think>\n\nHi", { reasoning: "a < b", text: "Hi" }],
    ["\n<think></think>Hi", { text: "Hi" }],
    ["</think>\nHi", { text: "Hi" }],
    ["<think>Cut</thi", { reasoning: "Cut</thi" }],
    [" <thing>", { text: " <thing>" }],
    ["<thi", { text: "<thi" }],
    ["Write <think>a</think>", { text: "Write <think>a</think>" }],
    ["<think>a</think>b</think>", { reasoning: "a", text: "b</think>" }],
  ])("%j is read the same wherever it is cut", ([content, expected]) => {
    for (let first = 0; first <= content.length; first++) {
      for (let second = first; second <= content.length; second++) {
        const parts = [];
        const splitter = new ThinkSplitter((type, text) => appendDelta(parts, type, text));
        splitter.add(content.slice(0, first));
        splitter.add(content.slice(first, second));
        splitter.add(content.slice(second));
        splitter.end();
        expect(parts.map(({ type, text }) => [type, text])).toEqual(Object.entries(expected));
      }
    }
  });

  test("a think block becomes reasoning, which does not go back", async () => {
    const { parts, sent } = await replayed([{ content: "<think>Hm</th" }, { content: "ink>Hi" }]);
    expect(parts).toMatchObject([{ type: "reasoning", text: "Hm" }, { text: "Hi" }]);
    expect(sent).toEqual({ role: "assistant", content: "Hi" });
  });
});
