import {
  calls,
  cutsOff,
  fails,
  held,
  raw,
  says,
  sseEvent,
  stalls,
} from "@cadre/testkit/model-server";
import { answerIn, readUntil } from "@cadre/testkit/person";
import { statementsDuring } from "@cadre/testkit/statements";
import { describe, expect } from "vitest";
import { addModel, refusalOf, startCadre, test as base } from "../../testing/fixtures.ts";

const test = base.extend<{ skill: any; agent: any }>({
  skill: async ({ owner }, provide) =>
    provide(await owner.createsSkill({ name: "brief", promptTemplate: "Brief on {{topic}}." })),
  agent: async ({ owner, model, skill }, provide) => {
    const context = {
      systemPrompt: "Be brief.",
      model: model.reference,
      skills: { set: [skill.id] },
    };
    await provide(await owner.createsAgent(context));
  },
});

const expands = (name: string, vars = {}) =>
  calls({ name: "expand_skill", arguments: { name, vars } });
const typesOf = (events: any[]) => events.map(({ type }) => type);

describe("a run", () => {
  test("expands a skill and streams its answer to an integrator", async ({
    owner,
    agent,
    model,
  }) => {
    model.script(expands("brief", { topic: "tides" }), says(["The moon ", "pulls."]));
    const integrator = await owner.withKey();

    const run = await integrator.chats(agent, "Why are there tides?");

    expect(run.events.slice(0, 3)).toMatchObject([
      { type: "SessionEvent", conversationId: run.conversationId },
      { type: "ToolStartEvent", name: "expand_skill", arguments: { name: "brief" } },
      { type: "ToolResultEvent", ok: true, summary: "Brief on tides." },
    ]);
    expect(run.answer).toBe("The moon pulls.");
    expect(run.end.type).toBe("DoneEvent");
    const [first, second] = model.requests.map(({ body }) => body.messages);
    expect(first[0].content).toMatch(/^Be brief\.[^]*<available_skills>[^]*<name>brief<\/name>/);
    expect(first[0].content).not.toContain("Brief on");
    expect(second.at(-1)).toMatchObject({ role: "tool", content: "Brief on tides." });
    expect(await owner.readsMessages(run)).toEqual([
      "USER: Why are there tides?",
      "ASSISTANT: ",
      "TOOL: Brief on tides.",
      "ASSISTANT: The moon pulls.",
    ]);
  });

  test("records its usage and a hash of its prompt", async ({ cadre, owner, agent, model }) => {
    const usage = { prompt_tokens: 30, completion_tokens: 4 };
    const choices = [{ delta: { content: "Hi" }, finish_reason: "stop" }];
    model.script(raw(sseEvent({ choices, usage })), says("Hi"), says("Hi"));

    const runs = [await owner.chats(agent, "One"), await owner.chats(agent, "Two")];
    await owner.edits(agent, { systemPrompt: "Be long." });
    runs.push(await owner.chats(agent, "Three"));

    expect(
      await owner.readsRun(runs[0], "{ usage { inputTokens outputTokens estimated } }"),
    ).toEqual({
      usage: { inputTokens: 30, outputTokens: 4, estimated: false },
    });
    const rows = await cadre.sql(
      `select prompt_hash from runs where agent_id = '${agent.id}' order by id`,
    );
    expect(rows[1]).toEqual(rows[0]);
    expect(rows[2]).not.toEqual(rows[0]);
  });

  test("goes on with nobody listening, and the next one sees it", async ({
    owner,
    agent,
    model,
  }) => {
    model.script(says("Blue."), says("Red."));
    const run = await owner.sends(agent, "Sky?");
    await expect.poll(() => owner.readsRun(run)).toEqual({ status: "DONE", error: null });

    await owner.chats(agent, "Mars?", { conversationId: run.conversationId });

    const said = model.requests[1].body.messages.slice(1).map(({ content }) => content);
    expect(said).toEqual(["Sky?", "Blue.", "Mars?"]);
  });

  test("tells the model what was wrong with a call, and goes on", async ({
    owner,
    agent,
    model,
  }) => {
    model.script(
      calls(
        { name: "expand_skill", arguments: { name: "brief" } },
        { name: "expand_skill", arguments: { name: "absent" } },
        { name: "expand_skill", arguments: { vars: {} } },
        { name: "expand_skill", arguments: "{not json" },
        { name: "delete_everything", arguments: {} },
      ),
      says("Sorry."),
    );

    const { events, end } = await owner.chats(agent, "Go");

    expect(events.filter(({ type }) => type === "ToolResultEvent")).toMatchObject([
      { ok: false, summary: expect.stringContaining('"topic"') },
      { ok: false, summary: expect.stringContaining("Some that are: brief") },
      { ok: false, summary: "name is required." },
      { ok: false, summary: "The arguments must be a JSON object." },
      { ok: false, summary: "The tool delete_everything is not available." },
    ]);
    expect(end.type).toBe("DoneEvent");
  });

  test("ends after 16 tool rounds", async ({ owner, agent, model }) => {
    model.script(...Array.from({ length: 17 }, () => expands("brief", { topic: "x" })));

    const run = await owner.chats(agent, "Go");

    expect(typesOf(run.events).filter((type) => type === "ToolResultEvent")).toHaveLength(16);
    expect(await owner.readsRun(run)).toEqual({ status: "FAILED", error: { code: "ROUND_LIMIT" } });
  });

  test("stores whatever characters a model writes", async ({ cadre, owner, agent, model }) => {
    model.script(calls({ name: "odd\0name", arguments: '{"a":"\\ud83d"}' }), says("a\0b 😀 中文"));

    const run = await owner.chats(agent, "Go");

    expect(run.end.type).toBe("DoneEvent");
    const [{ parts }] = await cadre.sql(
      `select parts from messages where run_id = '${run.id}' and position = 3`,
    );
    expect(parts).toEqual([{ type: "text", text: "a\0b 😀 中文" }]);
  });

  test("is for its own person only, admins included", async ({ owner, admin, agent, model }) => {
    model.script(says("Secret."));
    const run = await owner.chats(agent, "Hello");

    const attempts = [
      admin.readsRun(run),
      admin.readsMessages(run),
      admin.follows(run).next(),
      admin.ask(`mutation { stopRun(id: "${run.id}") { id } }`),
      admin.sends(agent, "Me too", { conversationId: run.conversationId }),
    ];

    for (const refusal of await Promise.all(attempts.map(refusalOf)))
      expect(refusal.code).toBe("NOT_FOUND");
  });
});

describe("listening", () => {
  test("resumes from every cursor with no gap or repeat", async ({ owner, agent, model }) => {
    const [first, second] = [held(), held()];
    model.script(first, second);
    const run = await owner.sends(agent, "Go");
    const stream = owner.follows(run);
    const events = [];
    await first.started;
    first.think("Hm.");
    events.push(...(await readUntil(stream, "ReasoningEvent")));
    first.call({ name: "expand_skill", arguments: { name: "brief", vars: { topic: "x" } } });
    first.finish();
    await second.started;
    for (const word of ["one ", "two ", "three"]) {
      second.say(word);
      events.push(...(await readUntil(stream, "TextEvent")));
    }
    const midway = owner.follows(run, events.at(-3).cursor);
    expect(await readUntil(midway, "TextEvent")).toMatchObject([{ text: "two three" }]);
    second.finish();
    events.push(...(await Array.fromAsync(stream)));
    await midway.return();

    const story = (told: any[]) => told.map(({ text, type }) => text ?? `[${type}]`).join("");
    for (const [index, { cursor }] of events.entries()) {
      const rest = await Array.fromAsync(owner.follows(run, cursor));
      expect(story(rest)).toBe(story(events.slice(index + 1)));
    }
  });

  test("refuses a cursor that it never gave out", async ({ owner, agent, model }) => {
    model.script(says("Hi"));
    const run = await owner.chats(agent, "Hello");

    for (const cursor of ["x", "9.0.0"]) {
      expect(await refusalOf(owner.follows(run, cursor).next())).toMatchObject({
        code: "BAD_INPUT",
        field: "after",
      });
    }
  });

  test("ends when the listener's key is revoked", async ({ owner, agent, model }) => {
    const reply = held();
    model.script(reply);
    const integrator = await owner.withKey();
    const run = await integrator.sends(agent, "Go");
    const stream = integrator.follows(run);
    await readUntil(stream, "SessionEvent");
    await reply.started;

    await owner.ask(`mutation { revokeApiKey(id: "${integrator.keyId}") }`);

    expect((await refusalOf(stream.next())).code).toBe("UNAUTHENTICATED");
    reply.say("Done.");
    reply.finish();
    await expect.poll(() => owner.readsRun(run)).toMatchObject({ status: "DONE" });
  });
});

describe("sending", () => {
  test("a second message during a run is refused, and stores nothing", async ({
    owner,
    agent,
    model,
  }) => {
    model.script(stalls("Wait"));
    const run = await owner.sends(agent, "First");
    await readUntil(owner.follows(run), "TextEvent");

    const refusal = await refusalOf(
      owner.sends(agent, "Second", { conversationId: run.conversationId }),
    );

    expect(refusal.code).toBe("CONFLICT");
    expect(await owner.readsMessages(run)).toEqual(["USER: First"]);
  });

  test("of messages sent together into one conversation, one is taken", async ({
    owner,
    agent,
    model,
  }) => {
    model.script(says("Hi"), stalls());
    const { conversationId } = await owner.chats(agent, "Hello");

    const sends = Array.from({ length: 10 }, () => owner.sends(agent, "Next", { conversationId }));
    const outcomes = await Promise.all(
      sends.map((send) =>
        send.then(
          () => "taken",
          ({ code }) => code,
        ),
      ),
    );

    expect(outcomes.toSorted()).toEqual([...Array(9).fill("CONFLICT"), "taken"]);
    await expect.poll(() => model.requests.length).toBe(2);
  });

  test("the same idempotency key gives the first run", async ({ owner, agent, model }) => {
    model.script(says("Once."));
    const send = () => owner.sends(agent, "Hello", { idempotencyKey: "key" });

    const runs = await Promise.all([send(), send(), send()]);
    await Array.fromAsync(owner.follows(runs[0]));
    runs.push(await send());

    expect(new Set(runs.map(({ id }) => id)).size).toBe(1);
    expect(await owner.ask("{ conversations { totalCount } }")).toEqual({ totalCount: 1 });
  });

  test("a blank or overlong message is refused by name", async ({ owner, agent }) => {
    expect(await refusalOf(owner.sends(agent, " \n"))).toMatchObject({
      code: "BAD_INPUT",
      field: "text",
    });
    expect(await refusalOf(owner.sends(agent, "x".repeat(200_001)))).toMatchObject({
      code: "LIMIT_EXCEEDED",
      field: "text",
    });
  });

  test("an agent that is off or in the trash says so", async ({ owner, agent }) => {
    await owner.does("setEnabled", agent, "enabled: false");
    expect(await refusalOf(owner.sends(agent, "Hi"))).toEqual({
      code: "UNAVAILABLE",
      message: "This agent is switched off.",
    });
    await owner.does("moveToTrash", agent);
    expect((await refusalOf(owner.sends(agent, "Hi"))).message).toContain("trash");
  });
});

describe("an ending that is not an answer", () => {
  test("Stop ends the model request and keeps the text so far", async ({ owner, agent, model }) => {
    model.script(stalls("Half an"), says("Again."));
    const run = await owner.sends(agent, "Go");
    const stream = owner.follows(run);
    await readUntil(stream, "TextEvent");

    const stopped = await owner.ask(`mutation { stopRun(id: "${run.id}") { status } }`);

    expect(stopped.status).toBe("CANCELLED");
    expect(await model.requests[0].closed).toBe(true);
    expect(await Array.fromAsync(stream)).toMatchObject([
      { type: "ErrorEvent", code: "CANCELLED" },
    ]);
    expect(await owner.readsMessages(run)).toEqual(["USER: Go", "ASSISTANT: Half an"]);
    expect((await owner.chats(agent, "More", { conversationId: run.conversationId })).answer).toBe(
      "Again.",
    );
  });

  test("a provider that is down fails the run, and its address stays unsaid", async ({
    owner,
    agent,
    model,
  }) => {
    await model.close();

    const run = await owner.chats(agent, "Go");

    expect(run.end).toMatchObject({ type: "ErrorEvent", code: "MODEL_UNREACHABLE" });
    expect(run.end.message).not.toContain("127.0.0.1");
    expect((await owner.readsRun(run)).status).toBe("FAILED");
  });

  test("a provider that refuses the key fails the run at once", async ({ owner, agent, model }) => {
    model.script(fails(401));

    expect((await owner.chats(agent, "Go")).end.code).toBe("MODEL_AUTH");
  });

  test("a provider that keeps silent times out", async () => {
    await using cadre = await startCadre({ modelTimeoutMs: 200 });
    await using model = await addModel(cadre.admin);
    model.script(stalls());

    const run = await cadre.admin.chats(await cadre.admin.createsAgent(), "Go");

    expect(run.end.code).toBe("MODEL_TIMEOUT");
  });

  test("a reply that is cut off starts again, and listeners are told", async ({
    owner,
    agent,
    model,
  }) => {
    const first = held();
    model.script(first, says("Whole."));
    const run = await owner.sends(agent, "Go");
    const stream = owner.follows(run);
    await first.started;
    first.say("Brok");
    const before = await readUntil(stream, "TextEvent");
    first.cutOff();

    const after = await Array.fromAsync(stream);
    const resumed = await Array.fromAsync(owner.follows(run, before.at(-1).cursor));

    expect(typesOf(after)).toEqual(["RetryEvent", "TextEvent", "DoneEvent"]);
    expect(resumed).toEqual(after);
    expect(answerIn([...before, ...after])).toBe("Whole.");
  });

  test("a reply whose retries fail keeps its last text", async ({ owner, agent, model }) => {
    model.script(cutsOff("One"), cutsOff("Two"), fails(500));

    const run = await owner.chats(agent, "Go");

    expect(run.end.code).toBe("MODEL_ERROR");
    expect(await owner.readsMessages(run)).toEqual(["USER: Go", "ASSISTANT: Two"]);
  });
});

describe("a change during a run", () => {
  test("a skill that is switched off is refused at the next call", async ({
    owner,
    agent,
    model,
    skill,
  }) => {
    const reply = held();
    model.script(reply, says("Gone."));
    const run = await owner.sends(agent, "Go");
    await reply.started;

    await owner.does("setEnabled", skill, "enabled: false");
    reply.call({ name: "expand_skill", arguments: { name: "brief", vars: { topic: "x" } } });
    reply.finish();

    expect((await Array.fromAsync(owner.follows(run)))[2]).toMatchObject({ ok: false });
    expect(model.requests[1].text).not.toContain("available_skills");
  });

  test("a revoked agent ends the run and its subscription at once", async ({
    owner,
    member,
    agent,
    model,
  }) => {
    model.script(stalls("So far"));
    await owner.grants(agent, member, "USE");
    const stream = member.follows(await member.sends(agent, "Go"));
    await readUntil(stream, "TextEvent");

    await owner.revokes(agent, member);

    expect(await Array.fromAsync(stream)).toMatchObject([{ code: "FORBIDDEN" }]);
    expect(await model.requests[0].closed).toBe(true);
  });

  test("a lower round limit holds", async ({ admin, owner, agent, model }) => {
    const reply = held();
    model.script(reply, expands("brief"));
    const run = await owner.sends(agent, "Go");
    await reply.started;

    await admin.edits(agent, { maxRounds: 1 });
    reply.call({ name: "expand_skill", arguments: { name: "brief" } });
    reply.finish();

    expect((await Array.fromAsync(owner.follows(run))).at(-1).code).toBe("ROUND_LIMIT");
  });
});

describe("the cost in SQL", () => {
  test("a warm reply is three statements", async ({ owner, agent, model }) => {
    model.script(says("Warm."), says("New."), says("Old."));
    const integrator = await owner.withKey();
    const { conversationId } = await integrator.chats(agent, "Warm up");

    const inNew = await statementsDuring(() => integrator.chats(agent, "Hello"));
    const inOld = await statementsDuring(() => integrator.chats(agent, "More", { conversationId }));

    expect(inNew.toSorted()).toEqual([
      "read-counters",
      "start-conversation",
      "store-prompted-step",
    ]);
    expect(inOld.toSorted()).toEqual(["continue-conversation", "read-counters", "store-step"]);
  });

  test("a tool round is two more", async ({ owner, agent, model }) => {
    const round = () => expands("brief", { topic: "x" });
    model.script(round(), says("Warm."), round(), round(), round(), says("Done."));
    await owner.chats(agent, "Warm up");

    expect(await statementsDuring(() => owner.chats(agent, "Go"))).toHaveLength(3 + 3 * 2);
  });
});
