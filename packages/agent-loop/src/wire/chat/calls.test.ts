import { calls, held } from "@cadre/testkit/model-server";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  assistant,
  call,
  chunk,
  failureOf,
  provider,
  replyTo,
  streams,
  user,
} from "../../testing.ts";
import { CallCollector } from "../calls.ts";

const MINTED = expect.stringMatching(/^[A-Za-z0-9]{9}$/);

const piece = (index, id, name, written) => ({ index, id, function: { name, arguments: written } });
const sends = (...pieces) => pieces.map((one) => chunk({ tool_calls: [one] }));
const _ = undefined;

test.for([
  {
    sent: "interleaved fragments",
    pieces: [
      piece(0, "a", "f", ""),
      piece(1, "b", "g", "{"),
      piece(0, _, _, "{}"),
      piece(1, _, _, "}"),
    ],
    ids: ["a", "b"],
  },
  {
    sent: "ids but no index",
    pieces: [piece(_, "a", "f", "{"), piece(_, "b", "g", "{}"), piece(_, "a", _, "}")],
    ids: ["a", "b"],
  },
  {
    sent: "neither id nor index",
    pieces: [
      piece(_, _, "f", "{"),
      piece(_, _, _, "}"),
      piece(_, "", "g", "{"),
      piece(_, _, _, "}"),
    ],
    ids: [MINTED, MINTED],
  },
  {
    sent: "neither id nor index, and each name before its arguments",
    pieces: [
      piece(_, _, "f", ""),
      piece(_, _, _, "{}"),
      piece(_, _, "g", ""),
      piece(_, _, _, "{}"),
    ],
    ids: [MINTED, MINTED],
  },
  {
    sent: "index 0 for both",
    pieces: [piece(0, "a", "f", "{}"), piece(0, "b", "g", "{"), piece(0, _, _, "}")],
    ids: ["a", "b"],
  },
  {
    sent: "index 0 and no id for both",
    pieces: [piece(0, _, "f", "{}"), piece(0, _, "g", "{}")],
    ids: [MINTED, MINTED],
  },
  {
    sent: "indexes that start at 1 and leave gaps",
    pieces: [piece(1, "a", "f", "{}"), piece(7, "b", "g", "{}")],
    ids: ["a", "b"],
  },
  {
    sent: "one id for both",
    pieces: [piece(0, "a", "f", "{"), piece(1, "a", "g", "{}"), piece(0, "a", _, "}")],
    ids: ["a", MINTED],
  },
  {
    sent: "an id that changes in mid-call",
    pieces: [piece(0, "a", "f", "{"), piece(0, "z", _, "}"), piece(1, "b", "g", "{}")],
    ids: ["a", "b"],
  },
  {
    sent: "a name and an id that come late",
    pieces: [
      piece(0, "a", "", "{"),
      piece(0, _, "f", "}"),
      piece(1, _, _, "{"),
      piece(1, "b", "g", "}"),
    ],
    ids: ["a", "b"],
  },
  {
    sent: "a name that is repeated or blank on later fragments",
    pieces: [
      piece(0, "a", "f", "{"),
      piece(0, "a", "f", "}"),
      piece(1, "b", "g", "{"),
      piece(1, "", "", "}"),
    ],
    ids: ["a", "b"],
  },
  {
    sent: "arguments as objects and an empty fragment",
    pieces: [piece(0, "a", "f", {}), piece(1, "b", "g", {}), { index: 2 }],
    ids: ["a", "b"],
  },
])("two calls are told apart when sent with $sent", async ({ pieces, ids }) => {
  const { parts } = await replyTo(streams(...sends(...pieces), chunk({}, "tool_calls")));
  expect(parts).toEqual([
    { type: "call", id: ids[0], name: "f", arguments: "{}" },
    { type: "call", id: ids[1], name: "g", arguments: "{}" },
  ]);
  expect(parts[0].id).not.toBe(parts[1].id);
});

test("arguments survive any fragment size, even with the name on every fragment", async () => {
  const argumentSets = fc.array(fc.dictionary(fc.string(), fc.jsonValue()), { maxLength: 4 });
  const property = fc.property(argumentSets, fc.integer({ min: 1, max: 9 }), (sets, size) => {
    const texts = sets.map((set) => JSON.stringify(set));
    const collector = new CallCollector();
    for (const [index, text] of texts.entries()) {
      for (let at = 0; at < text.length; at += size) {
        collector.add(piece(index, `id${index}`, "f", text.slice(at, at + size)));
      }
    }
    expect(collector.finish([]).map((part) => part.arguments)).toEqual(texts);
  });
  await fc.assert(property, { seed: 1 });
});

test("an id that the conversation already holds is replaced", async () => {
  const { ask } = await provider([calls({ name: "lookup", id: "call_0" })]);
  const { parts } = await ask({ messages: [user("Hello"), assistant([call("call_0")])] });
  expect(parts).toMatchObject([{ id: MINTED }]);
});

test("a whole call is not handed over before the stream ends, and comes after the text", async () => {
  const step = held();
  const { ask, deltas } = await provider([step]);
  const replied = vi.fn();
  const asking = ask().then(replied);
  await step.started;
  step.call({ name: "lookup" });
  step.say("Looking.");
  await vi.waitUntil(() => deltas.length > 0);
  expect(replied).not.toHaveBeenCalled();
  step.finish();
  await asking;
  expect(replied.mock.calls[0][0].parts).toMatchObject([{ type: "text" }, { type: "call" }]);
});

test.for(["", '{"word": tea'])("the arguments %j are passed on as written", async (written) => {
  const { parts } = await replyTo(calls({ name: "lookup", arguments: written }));
  expect(parts).toMatchObject([{ arguments: written }]);
});

test("calls count although every chunk says stop", async () => {
  const pieces = [piece(0, "a", "lookup", "{"), piece(0, _, _, "}")];
  const reply = await replyTo(
    streams(...pieces.map((one) => chunk({ tool_calls: [one] }, "stop"))),
  );
  expect(reply.parts).toEqual([call("a")]);
});

test("a reply that hit the output cap holds no calls, not even whole ones", async () => {
  const chunks = sends(piece(0, "a", "f", "{}"), piece(1, "b", "g", '{"wo'));
  const step = streams(chunk({ content: "So" }), ...chunks, chunk({}, "length"), chunk({}, "stop"));
  const { finish, parts } = await replyTo(step);
  expect({ finish, parts }).toEqual({ finish: "length", parts: [{ type: "text", text: "So" }] });
});

test("a call that is written as text stays text", async () => {
  const text = '<tool_call>{"name":"lookup","arguments":{}}</tool_call>';
  expect((await replyTo(streams(chunk({ content: text })))).parts).toEqual([
    { type: "text", text },
  ]);
});

test("a call that never gets a name fails the reply", async () => {
  const error = await failureOf(replyTo(streams(...sends(piece(0, "a", _, "{}")))));
  expect(error).toMatchObject({
    message: expect.stringContaining("without a name"),
    retryable: true,
  });
});

test("a reply may hold 128 calls and no more", async () => {
  const many = (length) => calls(...Array.from({ length }, () => ({ name: "lookup" })));
  expect((await replyTo(many(128))).parts).toHaveLength(128);
  expect((await failureOf(replyTo(many(129)))).message).toContain("more than 128 tool calls");
});
