import { expect, test } from "vitest";
import { casesOf, listsOf } from "./cases.ts";

test("pasted lines become requests, without blank lines, padding or repeats", () => {
  const lists = { shouldPick: " Sum up the call \r\n\n写周报\nSum up the call", shouldNotPick: "" };

  expect(casesOf(lists)).toEqual([
    { request: "Sum up the call", shouldPick: true },
    { request: "写周报", shouldPick: true },
  ]);
});

test("a stored request of several lines stays one request", () => {
  const cases = [
    { request: "Review this:\nlet a = 1", shouldPick: true },
    { request: "Hello", shouldPick: false },
  ];

  expect(casesOf(listsOf(cases))).toEqual(cases);
});
