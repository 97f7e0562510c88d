import { expect, test } from "vitest";
import { addUsage, appendDelta, NO_USAGE, parseArguments, textOf } from "./index.ts";
import { assistant, call } from "./testing.ts";

test("neighbouring deltas of one type join, and an empty one adds nothing", () => {
  const parts = [];
  appendDelta(parts, "reasoning", "Hm");
  appendDelta(parts, "text", "");
  appendDelta(parts, "reasoning", "m.");
  appendDelta(parts, "text", "Yes");
  expect(parts).toEqual([
    { type: "reasoning", text: "Hmm." },
    { type: "text", text: "Yes" },
  ]);
});

test("no arguments are an empty object", () => {
  expect(parseArguments("")).toEqual({});
  expect(parseArguments(" \n")).toEqual({});
  expect(parseArguments('{"word":"tea"}')).toEqual({ word: "tea" });
});

test.for(['{"word":', "[]", "null", "1", '"{}"'])("%s is not a set of arguments", (text) => {
  expect(parseArguments(text)).toBeUndefined();
});

test("a message's text leaves out its reasoning and calls", () => {
  const message = assistant([
    { type: "text", text: "One, " },
    { type: "reasoning", text: "Hmm." },
    { type: "text", text: "two." },
    call("a"),
  ]);
  expect(textOf(message)).toBe("One, two.");
});

test("a sum of usage is an estimate if either side is", () => {
  const usage = { inputTokens: 5, outputTokens: 3, cachedTokens: 1, estimated: false };
  expect(addUsage(NO_USAGE, usage)).toEqual(usage);
  expect(addUsage(usage, { ...usage, estimated: true })).toEqual({
    inputTokens: 10,
    outputTokens: 6,
    cachedTokens: 2,
    estimated: true,
  });
});
