import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applySubagentEvent, requestsUnder, runAt, type SubagentEvent } from "./subagents.ts";
import type { Call, RunEvent, ToolRequest } from "./turns.ts";

const session: RunEvent = { __typename: "SessionEvent" };
const call: RunEvent = { __typename: "ToolStartEvent", callId: "a", name: "call_subagent" };
const text = (text: string): RunEvent => ({ __typename: "TextEvent", text });
const of = (runId: string, parentRunId: string, ...events: RunEvent[]): SubagentEvent[] =>
  [session, ...events].map((event) => ({ runId, parentRunId, callId: "a", event }));
const play = (events: SubagentEvent[]) => events.reduce(applySubagentEvent, []);

test("a connection that drops anywhere and replays ends up like one that never dropped", async () => {
  const events = [
    ...of("1", "root", text("Half"), text(" and whole"), { __typename: "DoneEvent" }),
    ...of("2", "root", text("Going"), call),
    ...of("3", "2", text("Deep")),
  ];
  await fc.assert(
    fc.property(fc.array(fc.nat(events.length)), (drops) => {
      const replayed = [...drops.flatMap((count) => events.slice(0, count)), ...events];
      expect(play(replayed)).toEqual(play(events));
    }),
    { seed: 1 },
  );
});

test("calls that share an id find their runs in the order in which those began", () => {
  const runs = play([...of("2", "root"), ...of("3", "1"), ...of("1", "root")]);
  const at = (repeat: number) => runAt(runs, { parentRunId: "root", callId: "a", repeat })?.runId;
  expect([0, 1, 2].map(at)).toEqual(["1", "2", undefined]);
});

test("a request from deep down shows before its callers wait, once, and answered if any copy is", () => {
  const pending = { id: "request", status: "PENDING" } as ToolRequest;
  const approved = { ...pending, status: "APPROVED" } as ToolRequest;
  const asks: RunEvent = { __typename: "RequestEvent", callId: "a", request: pending };
  const runs = play([...of("1", "root", call), ...of("2", "1", call, asks)]);
  const under = (...requests: ToolRequest[]) => requestsUnder({ requests } as Call, runs[0]!, runs);
  expect([under(), under(pending), under(approved)]).toEqual([[pending], [pending], [approved]]);
});
