import * as fc from "fast-check";
import { expect, test } from "vitest";
import { nextEvent, parseCursor, START } from "./events.ts";
import { Feed } from "./feed.ts";

const CALL = { type: "call", id: "1", name: "tool", arguments: "" };
const RESULT = { type: "result", callId: "1", ok: true, text: "" };

const moves = fc.array(
  fc.oneof(
    fc.record({
      write: fc.constantFrom("text", "reasoning"),
      text: fc.string({ minLength: 1, maxLength: 3 }),
    }),
    fc.constantFrom({ retry: true }, { round: true }),
    fc.record({ read: fc.integer({ min: 1, max: 4 }) }),
  ),
  { maxLength: 40, size: "max" },
);

/** What a client has on its screen after these events. */
function screenOf(events) {
  let kept = [];
  let open = [];
  for (const { type, text } of events) {
    if (type === "RetryEvent") open = [];
    else if (text === undefined) [kept, open] = [[...kept, ...open, type], []];
    else open.push(...text.split("").map((character) => type + character));
  }
  return kept;
}

test("a listener that reads at any pace, and reconnects each time, ends with the stored story", async () => {
  await fc.assert(
    fc.property(moves, (script) => {
      const feed = new Feed("conversation", [{ attempt: 0, parts: [] }]);
      const read = (events, count) => {
        while (count-- > 0) {
          const step = nextEvent(
            feed,
            events.length > 0 ? parseCursor(events.at(-1).cursor) : START,
          );
          if (!step) break;
          events.push(step.event);
        }
        return events;
      };

      const live = [];
      for (const move of script) {
        if (move.write) feed.write(move.write, move.text);
        if (move.retry) feed.retry();
        if (move.read) read(live, move.read);
        if (move.round) {
          feed.add({ attempt: feed.draft.attempt, parts: [...feed.draft.parts, CALL] });
          feed.add({ attempt: 0, parts: [RESULT] });
        }
      }
      feed.write("text", ".");
      feed.add(feed.draft);
      feed.end({ error: null, reachedRoundLimit: false });

      expect(screenOf(read(live, Infinity))).toEqual(screenOf(read([], Infinity)));
      expect(new Set(live.map(({ cursor }) => cursor)).size).toBe(live.length);
      expect(live.at(-1).type).toBe("DoneEvent");
    }),
    { seed: 1, numRuns: 500 },
  );
});
