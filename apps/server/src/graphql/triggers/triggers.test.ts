import { calls, fails, held, says, stalls } from "@cadre/testkit/model-server";
import { expect, onTestFinished } from "vitest";
import { addModel, refusalOf, startServer, test } from "../../testing/fixtures.ts";

const TEST = `subscription ($input: TriggerTestInput!) {
  triggerTest(input: $input) {
    model { rehearsal } rivalCount describedInRuns total done
    scores { shouldPick { picked answered } shouldNotPick { picked answered } failed }
    trial { caseIndex descriptionIndex outcome otherSkills problem }
  }
}`;

const should = (request) => ({ request, shouldPick: true });
const shouldNot = (request) => ({ request, shouldPick: false });
const many = (count) => Array.from({ length: count }, (_, index) => should(`Request ${index}`));
const expands = (name) => ({ name: "expand_skill", arguments: { name } });
const times = (count, step) => Array.from({ length: count }, () => step);
const promptOf = ({ messages }) => messages[0].content;

function starts(person, skill, input) {
  const defaults = { skillId: skill.id, cases: [should("Sum up the call")] };
  return person.subscribe(TEST, { input: { ...defaults, ...input } });
}

async function runs(person, skill, input) {
  const events: any[] = await Array.fromAsync(starts(person, skill, input));
  return { ...events.at(-1), events, trials: events.slice(1).map(({ trial }) => trial) };
}

/** Starts a test whose calls hang, and waits until as many as may run at once have come in. */
async function startsStalled(person, skill, model) {
  model.script(...times(4, stalls()));
  const events = starts(person, skill, { model: model.reference, cases: many(10) });
  await events.next();
  await expect.poll(() => model.requests).toHaveLength(4);
  return events;
}

async function expectCallsAborted(model) {
  const closed = await Promise.all(model.requests.map((request) => request.closed));
  expect(closed).toEqual(times(4, true));
}

test("two descriptions are scored side by side, and nothing is saved", async ({
  cadre,
  owner,
  model,
}) => {
  const skill = await owner.createsSkill({ name: "minutes" });
  await owner.createsSkill({ name: "translator" });
  const reply = {
    play(request, response) {
      const isRight = promptOf(request).includes("Writes minutes");
      const wanted = request.messages[1].content === "Sum up the call";
      const name = isRight === wanted ? "minutes" : "translator";
      return calls(expands(name)).play(request, response);
    },
  };
  model.script(...times(8, reply));

  const { events, trials, scores } = await runs(owner, skill, {
    model: model.reference,
    cases: [should("Sum up the call"), shouldNot("译成英文")],
    descriptions: ["Handles text.", "Writes minutes."],
    repeats: 2,
  });

  expect(events[0]).toMatchObject({ total: 8, rivalCount: 1, describedInRuns: true, trial: null });
  expect(events.map(({ done }) => done)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  const rate = (picked) => ({ picked, answered: 2 });
  expect(scores).toEqual([
    { shouldPick: rate(0), shouldNotPick: rate(2), failed: 0 },
    { shouldPick: rate(2), shouldNotPick: rate(0), failed: 0 },
  ]);
  expect(trials).toContainEqual({
    caseIndex: 0,
    descriptionIndex: 0,
    outcome: "NOT_PICKED",
    otherSkills: ["translator"],
    problem: null,
  });
  expect(await cadre.stored(skill)).toMatchObject({ description: "A skill.", revisions: 1 });
});

test("a trial sends exactly what a chat with that agent would, using the saved cases", async ({
  owner,
  model,
}) => {
  const skill = await owner.createsSkill({ triggerCases: [should("Hello")] });
  const preloaded = await owner.createsSkill();
  await owner.createsSkill();
  const agent = await owner.createsAgent({
    model: model.reference,
    systemPrompt: "Be brief.",
    preloadSkills: { set: [preloaded.id] },
  });
  model.script(says("Hi."), says("Hi."), says("Hi."), says("Hi."));

  await owner.chats(agent, "Hello");
  await runs(owner, skill, { agentId: agent.id, cases: null });
  await owner.chats(await owner.createsAgent({ model: model.reference }), "Hello");
  await runs(owner, skill, { model: model.reference, cases: null });

  const [chat, trial, plainChat, plainTrial] = model.requests.map(({ body }) => body);
  expect(trial).toEqual(chat);
  expect(plainTrial).toEqual(plainChat);
});

test("a call is read as expand_skill would read it, and no tool runs", async ({
  admin,
  owner,
  model,
}) => {
  const skill = await owner.createsSkill({ name: "minutes" });
  await owner.createsSkill({ name: "rival" });
  const inStore = await admin.createsSkill();
  await admin.grants(inStore, owner, "USE");
  const verdictOn = async (step) => {
    model.script(step);
    const { trial } = await runs(owner, skill, { model: model.reference });
    return [trial.outcome, ...trial.otherSkills];
  };

  expect(await verdictOn(calls(expands(" Minutes ")))).toEqual(["PICKED"]);
  expect(await verdictOn(calls(expands("rival"), expands("minutes")))).toEqual(["PICKED", "rival"]);
  expect(await verdictOn(calls(expands("unknown")))).toEqual(["NOT_PICKED"]);
  expect(await verdictOn(calls(expands(7)))).toEqual(["NOT_PICKED"]);
  expect(await verdictOn(says("I would use expand_skill on minutes."))).toEqual(["NOT_PICKED"]);
  const install = { name: "install_skill", arguments: { name: inStore.name } };
  expect(await verdictOn(calls(install))).toEqual(["NOT_PICKED"]);
  expect(await owner.ask(`{ skill(id: "${inStore.id}") { installed } }`)).toEqual({
    installed: false,
  });
});

const UNLISTED = {
  "switched off": { after: (owner, skill) => owner.does("setEnabled", skill, "enabled: false") },
  "kept from models": { fields: { modelInvocable: false } },
  "strict and short of a tool": { fields: { enforcement: "STRICT", requiredTools: ["absent"] } },
  "not among the agent's": { context: () => ({ skills: { set: [] } }) },
  preloaded: { context: ({ id }) => ({ preloadSkills: { set: [id] } }) },
  "past the token budget": {
    after: (owner) =>
      Promise.all(many(9).map(() => owner.createsSkill({ description: "长".repeat(1000) }))),
  },
};

test.for(Object.keys(UNLISTED))(
  "a skill that is %s is still described, with a warning",
  async (kind, { owner, model }) => {
    const { fields, context, after } = UNLISTED[kind];
    const skill = await owner.createsSkill({ promptTemplate: "The body.", ...fields });
    const agent = await owner.createsAgent({ model: model.reference, ...context?.(skill) });
    await after?.(owner, skill);
    model.script(calls(expands(skill.name)));

    const end = await runs(owner, skill, { agentId: agent.id, descriptions: ["Unsaved words."] });

    expect(end).toMatchObject({ describedInRuns: false, trial: { outcome: "PICKED" } });
    expect(promptOf(model.requests[0].body)).toContain("<description>Unsaved words.<");
    expect(promptOf(model.requests[0].body)).not.toContain("The body.");
  },
);

test("a call that fails or is cut short is a failure, not a miss", async ({ owner, model }) => {
  const cutShort = held();
  model.script(fails(500), cutShort);
  void cutShort.started.then(() => {
    cutShort.say("Let me");
    cutShort.finish("length");
  });

  const input = { model: model.reference, cases: [should("One"), shouldNot("Two")] };
  const { trials, scores } = await runs(owner, await owner.createsSkill(), input);

  const failure = { outcome: "FAILED", problem: expect.stringMatching(/\w/) };
  expect(trials).toMatchObject([failure, failure]);
  const none = { picked: 0, answered: 0 };
  expect(scores).toEqual([{ shouldPick: none, shouldNotPick: none, failed: 2 }]);
});

test("a provider that keeps failing ends the test early", async ({ admin, owner }) => {
  // Not the fixture, which wants every step used: the last calls may be aborted before they arrive.
  await using model = await addModel(admin);
  model.script(...times(8, fails(401)), ...times(3, stalls()));
  const input = { model: model.reference, cases: many(50) };

  const refusal = await refusalOf(runs(owner, await owner.createsSkill(), input));

  expect(refusal.code).toBe("UNAVAILABLE");
  expect(refusal.message).toContain("8 failed calls in a row");
  expect(model.requests.length).toBeLessThanOrEqual(11);
});

test("four calls run at once, and closing the stream aborts them", async ({ owner, model }) => {
  const events = await startsStalled(owner, await owner.createsSkill(), model);

  await events.return();

  await expectCallsAborted(model);
});

test("a person's new test ends their earlier one, on any server, and nobody else's", async ({
  cadre,
  owner,
  member,
  model,
}) => {
  await using second = await startServer(cadre.databaseUrl);
  const skill = await owner.createsSkill();
  const rehearsal = { model: "Rehearsal/rehearsal" };
  const first = held();
  model.script(first, ...times(4, stalls()));
  const events = starts(owner, skill, { model: model.reference, cases: many(10) });
  await events.next();
  await expect.poll(() => model.requests).toHaveLength(4);

  await runs(member, await member.createsSkill(), rehearsal);
  first.say("No.");
  first.finish();
  expect((await events.next()).value.done).toBe(1);
  await expect.poll(() => model.requests).toHaveLength(5);
  const later = await runs(owner.at(second.url), skill, rehearsal);

  expect(later).toMatchObject({ done: 1, model: { rehearsal: true } });
  expect((await refusalOf(events.next())).code).toBe("CONFLICT");
  const closed = await Promise.all(model.requests.map((request) => request.closed));
  expect(closed.filter(Boolean)).toHaveLength(4);
});

test("losing edit access ends a test and aborts its calls", async ({ owner, editor, model }) => {
  const skill = await owner.createsSkill();
  await owner.grants(skill, editor, "EDIT");
  const events = await startsStalled(editor, skill, model);

  await owner.grants(skill, editor, "USE");

  expect((await refusalOf(events.next())).code).toBe("FORBIDDEN");
  await expectCallsAborted(model);
});

test.for(["enabled", "skillExpansion"])(
  "switching %s off stops a test before its next call, and refuses new ones",
  async (setting, { admin, owner, model }) => {
    const sets = (value) => admin.mutate("updateAiSettings", { [setting]: value }, "{ enabled }");
    onTestFinished(() => sets(true));
    const skill = await owner.createsSkill();
    const first = held();
    model.script(first, ...times(3, stalls()));
    const refusal = refusalOf(runs(owner, skill, { model: model.reference, cases: many(10) }));
    await expect.poll(() => model.requests).toHaveLength(4);

    await sets(false);
    first.say("No.");
    first.finish();

    expect((await refusal).code).toBe("UNAVAILABLE");
    expect((await refusalOf(runs(owner, skill, {}))).message).toMatch(/An admin has switched/);
  },
);

test("someone who may only use an agent tests with its skills that they see, on its model", async ({
  owner,
  member,
  model,
}) => {
  const hidden = await owner.createsSkill();
  const agent = await owner.createsAgent({ model: model.reference, skills: { set: [hidden.id] } });
  const skill = await member.createsSkill();
  const input = { agentId: agent.id };
  expect((await refusalOf(runs(member, skill, input))).code).toBe("NOT_FOUND");
  await owner.grants(agent, member, "USE");
  model.script(calls(expands(hidden.name)));

  const end = await runs(member, skill, input);

  expect(end).toMatchObject({ rivalCount: 0, trial: { otherSkills: [] } });
  expect(model.requests[0].text).not.toContain(hidden.name);
  const elsewhere = runs(member, skill, { ...input, model: "Rehearsal/rehearsal" });
  expect(await refusalOf(elsewhere)).toMatchObject({ code: "FORBIDDEN", field: "model" });
});

test("input that cannot be tested is refused by name, before any call", async ({
  owner,
  model,
}) => {
  const skill = await owner.createsSkill();
  const inChatMode = await owner.createsAgent({ mode: "CHAT" });
  const refused = async (input) => {
    const { code, field } = await refusalOf(
      runs(owner, skill, { model: model.reference, ...input }),
    );
    return `${code} ${field}`;
  };

  expect(await refused({ cases: null })).toBe("BAD_INPUT cases");
  expect(await refused({ cases: many(201) })).toBe("LIMIT_EXCEEDED cases");
  expect(await refused({ repeats: 6 })).toBe("BAD_INPUT repeats");
  expect(await refused({ descriptions: ["a", "b", "c"] })).toBe("BAD_INPUT descriptions");
  expect(await refused({ model: "no/model" })).toBe("BAD_INPUT model");
  expect(await refused({ agentId: inChatMode.id })).toBe("BAD_INPUT agentId");
  await owner.does("moveToTrash", skill);
  expect(await refused({})).toMatch(/^CONFLICT/);
});
