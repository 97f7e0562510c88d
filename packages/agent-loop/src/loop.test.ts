import { getEventListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { calls, cutsOff, fails, held, says, stalls } from "@cadre/testkit/model-server";
import { describe, expect, test, vi } from "vitest";
import { ModelError, runLoop, textOf } from "./index.ts";
import { assistant, call, failureOf, LOOKUP, provider, results, user } from "./testing.ts";

const looksUp = (...words) =>
  calls(...words.map((word) => ({ name: "lookup", id: word, arguments: { word } })));

async function conversation(steps, { path = [user("Hello")], deadlines, ...overrides } = {}) {
  const { server, model } = await provider(steps, { deadlines });
  const events = [];
  const controller = new AbortController();
  const host = {
    messages: () => path,
    prepareRound: async () => ({ model, system: "Be brief.", tools: [LOOKUP] }),
    onDelta: (_type, text) => events.push(text),
    onRetry: () => events.push("retry"),
    async saveCalls({ parts }) {
      await nextTurn();
      path.push(assistant(parts));
      events.push("saved calls");
    },
    async callTool({ id }) {
      events.push(`ran ${id}`);
      return { ok: true, text: `Found ${id}` };
    },
    async saveResults(parts) {
      await nextTurn();
      path.push({ role: "tool", parts });
      events.push("saved results");
    },
    ...overrides,
  };
  const { signal } = controller;
  const run = (options) =>
    runLoop(host, { maxRounds: () => 16, signal, retryDelaysMs: [1, 1], ...options });
  const lastSent = () => server.requests.at(-1).body.messages.at(-1).content;
  return { server, model, host, path, events, controller, run, lastSent };
}

describe("tool rounds", () => {
  test("an answer without calls ends the loop, and is left to the host to store", async () => {
    const { run, events, path } = await conversation([says(["Hi", "!"])]);
    const outcome = await run();
    expect(outcome).toMatchObject({ type: "answered", reply: { parts: [{ text: "Hi!" }] } });
    expect(events).toEqual(["Hi", "!"]);
    expect(path).toHaveLength(1);
  });

  test("calls are stored before they run, and results before the model sees them", async () => {
    const { run, events, lastSent, controller } = await conversation([
      looksUp("tea"),
      says("Done"),
    ]);
    await run();
    expect(events).toEqual(["saved calls", "ran tea", "saved results", "Done"]);
    expect(lastSent()).toBe("Found tea");
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  });

  test("the calls of one reply run together, and their results keep the calls' order", async () => {
    const secondRan = Promise.withResolvers();
    const { run, path } = await conversation([looksUp("slow", "quick"), says("Done")], {
      async callTool({ id }) {
        if (id === "slow") await secondRan.promise.then(() => nextTurn());
        else secondRan.resolve();
        return { ok: id === "slow", text: id };
      },
    });
    await run();
    expect(path[2].parts).toEqual([
      { type: "result", callId: "slow", ok: true, text: "slow" },
      { type: "result", callId: "quick", ok: false, text: "quick" },
    ]);
  });

  test("every round gets the prompt and tools of that moment", async () => {
    const { run, host, model, server, path } = await conversation([looksUp("tea"), says("Done")]);
    host.prepareRound = async () => ({ model, system: `Seen ${path.length}`, tools: [] });
    await run();
    expect(server.requests.map(({ body }) => body.messages[0].content)).toEqual([
      "Seen 1",
      "Seen 3",
    ]);
  });

  test("a path that ends in calls runs them before it asks the model", async () => {
    const path = [user("Hello"), assistant([call("tea")])];
    const { run, events } = await conversation([says("Done")], { path });
    await run();
    expect(events).toEqual(["ran tea", "saved results", "Done"]);
  });

  test("a tool that rejects ends the loop with its error, once the other calls are over", async () => {
    const broken = new Error("The database is gone.");
    const ended = [];
    const { run, events } = await conversation([looksUp("broken", "slow")], {
      async callTool({ id }) {
        if (id === "broken") throw broken;
        ended.push(await nextTurn(id));
        return { ok: true, text: "" };
      },
    });
    await expect(run()).rejects.toBe(broken);
    expect(ended).toEqual(["slow"]);
    expect(events).toEqual(["saved calls"]);
  });
});

describe("long results", () => {
  async function stored(text) {
    const callTool = async () => ({ ok: true, text });
    const { run, path } = await conversation([looksUp("tea"), says("Done")], { callTool });
    await run();
    return path[2].parts[0].text;
  }

  test("a result of 128,000 characters is kept whole", async () => {
    expect(await stored("a".repeat(128_000))).toBe("a".repeat(128_000));
  });

  test("a longer one is cut, with a note that says so", async () => {
    expect(await stored("a".repeat(128_001))).toBe(
      `${"a".repeat(128_000)}\n\n[This result was cut: these are the first 128,000 of 128,001 characters.]`,
    );
  });

  test("the cut never splits a surrogate pair", async () => {
    const text = await stored(`a${"🙂".repeat(70_000)}`);
    expect(text.isWellFormed()).toBe(true);
    expect(text).toContain("the first 127,999 of");
  });
});

describe("the round limit", () => {
  test("the model is told to answer in the last result, which is stored without the note", async () => {
    const steps = [looksUp("one"), looksUp("two", "three"), says("Done")];
    const { run, server, path } = await conversation(steps);
    expect((await run({ maxRounds: () => 2 })).type).toBe("answered");
    const told = server.requests.map(({ body }) =>
      body.messages.filter(({ content }) => content.includes("Answer now")),
    );
    expect(told).toMatchObject([[], [], [{ role: "tool", tool_call_id: "three" }]]);
    expect(JSON.stringify(path)).not.toContain("Answer now");
  });

  test.for([
    [
      [
        { type: "text", text: "Go" },
        { type: "settings", pins: [] },
      ],
    ],
    [[{ type: "file", hash: "0", name: "a.zip", mediaType: "application/zip" }]],
  ])("the model is told to answer whatever the last message ends in (%#)", async ([parts]) => {
    const { run, server, path } = await conversation([says("Done")]);
    path.push({ role: "user", parts });
    await run({ maxRounds: () => 0 });
    expect(server.requests[0].text).toContain("Answer now");
  });

  test("calls past the limit are dropped from the reply and never run", async () => {
    const last = held();
    const { run, events } = await conversation([looksUp("one"), last]);
    const running = run({ maxRounds: () => 1 });
    await last.started;
    last.say("One more.");
    last.call({ name: "lookup", id: "two" });
    last.finish();
    const { type, reply } = await running;
    expect(type).toBe("round-limit");
    expect(reply.parts).toEqual([{ type: "text", text: "One more." }]);
    expect(events).not.toContain("ran two");
  });

  test("rounds count from the last user message, those of an earlier process included", async () => {
    const round = (id) => [assistant([call(id)]), results({ [id]: "Found" })];
    const path = [user("One"), ...round("a"), ...round("b"), user("Two"), ...round("c")];
    const { run, events } = await conversation([looksUp("d"), looksUp("e")], { path });
    expect((await run({ maxRounds: () => 2 })).type).toBe("round-limit");
    expect(events).toEqual(["saved calls", "ran d", "saved results"]);
  });
});

describe("retries", () => {
  test("by default, two failures before any delta are retried unseen", async () => {
    const busy = fails(429, undefined, { "retry-after": "0" });
    const { run, events } = await conversation([fails(503), busy, says("Hi")]);
    await run({ retryDelaysMs: undefined });
    expect(events).toEqual(["Hi"]);
  });

  test("the host is told once when deltas that it has seen no longer count", async () => {
    const { run, events } = await conversation([cutsOff("Hel"), fails(500), says("Hello")]);
    const { reply } = await run();
    expect(events).toEqual(["Hel", "retry", "Hello"]);
    expect(textOf(reply)).toBe("Hello");
  });

  test("the third failure ends the loop and leaves the host its partial text", async () => {
    const { run, events } = await conversation([fails(500), fails(500), cutsOff("Hel")]);
    expect((await failureOf(run())).code).toBe("MODEL_CUT_OFF");
    expect(events).toEqual(["Hel"]);
  });

  test("every model call has retries of its own", async () => {
    const steps = [fails(500), fails(500), looksUp("tea"), fails(500), fails(500), says("Done")];
    const { run } = await conversation(steps);
    expect((await run()).type).toBe("answered");
  });

  test("a wrong key is not retried", async () => {
    const { run } = await conversation([fails(401)]);
    expect((await failureOf(run())).code).toBe("MODEL_AUTH");
  });

  test("a provider that never starts to answer is not retried", async () => {
    const deadlines = { firstTokenMs: 500, idleMs: 60_000 };
    const { run } = await conversation([stalls()], { deadlines });
    expect((await failureOf(run())).code).toBe("MODEL_TIMEOUT");
  });

  test("the host's own error is not retried", async () => {
    const broken = new Error("The listener timed out.");
    const onDelta = () => {
      throw broken;
    };
    const { run, server } = await conversation([stalls("Hi")], { onDelta });
    await expect(run()).rejects.toBe(broken);
    expect(await server.requests[0].closed).toBe(true);
  });
});

describe("stopping", () => {
  const reason = { stopped: true };

  test("a loop that is already stopped runs nothing", async () => {
    const path = [user("Hello"), assistant([call("tea")])];
    const { run, controller, events } = await conversation([], { path });
    controller.abort(reason);
    await expect(run()).rejects.toBe(reason);
    expect(events).toEqual([]);
  });

  test("stopping ends the wait for a retry", async () => {
    const busy = new ModelError("MODEL_RATE_LIMITED", "", {
      retryable: true,
      retryAfterMs: 30_000,
    });
    const model = { id: "busy", reply: vi.fn().mockRejectedValue(busy) };
    const prepareRound = async () => ({ model, system: "", tools: [] });
    const { run, controller } = await conversation([], { prepareRound });
    const running = run();
    await nextTurn();
    controller.abort(reason);
    await expect(running).rejects.toBe(reason);
    expect(model.reply).toHaveBeenCalledOnce();
  });

  test("a stop is reported as such, whatever the model rejects with", async () => {
    const { run, controller, model } = await conversation([]);
    model.reply = async () => {
      controller.abort(reason);
      throw new Error("The timer was cancelled.");
    };
    await expect(run()).rejects.toBe(reason);
  });

  test("stopping keeps the results that are in", async () => {
    const { run, controller, host, path } = await conversation([looksUp("slow", "quick")]);
    host.callTool = async ({ id }) => {
      if (id === "slow") await nextTurn().then(() => controller.abort(reason));
      return { ok: true, text: id };
    };
    await expect(run()).rejects.toBe(reason);
    expect(path[2].parts).toMatchObject([{ callId: "quick" }]);
  });

  test("stopping does not wait for a tool that hangs", async () => {
    const { run, controller, host, events } = await conversation([looksUp("tea")]);
    host.callTool = () => new Promise(() => setImmediate(() => controller.abort(reason)));
    await expect(run()).rejects.toBe(reason);
    expect(events).toEqual(["saved calls"]);
  });
});
