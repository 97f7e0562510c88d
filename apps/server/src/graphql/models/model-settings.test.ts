import { calls, errorBody, fails, says } from "@cadre/testkit/model-server";
import { describe, expect } from "vitest";
import { addModel, refusalOf, test } from "../../testing/fixtures.ts";

const ROLES = "{ fallbackModel { reference } embeddingModel }";
const USE_RESPONSES = fails(400, errorBody("To use function tools, use /v1/responses."));

const tune = (admin, { id }, settings, more = {}) =>
  admin.mutate(
    "updateProvider",
    { id, settings: settings && [{ model: "test-model", ...settings }], ...more },
    "{ settings { model temperature contextWindow } }",
  );
const runOf = (person, { id }, selection) => person.ask(`{ run(id: "${id}") ${selection} }`);

describe("a model's settings", () => {
  test("reach the next request, are replaced as a whole, and go with their model", async ({
    admin,
    owner,
    model,
  }) => {
    const agent = await owner.createsAgent({ model: model.reference });
    model.script(says("One"), says("Two"));

    await tune(admin, model, { temperature: 0, maxOutputTokens: 500, extraBody: { top_k: 3 } });
    await owner.chats(agent, "Hi");
    expect(await tune(admin, model, { wire: "RESPONSES", contextWindow: 9_000 })).toEqual({
      settings: [{ model: "test-model", temperature: null, contextWindow: 9_000 }],
    });
    await owner.chats(agent, "Hi");

    const [first, second] = model.requests.map(({ body }) => body);
    expect(first).toMatchObject({ temperature: 0, max_tokens: 500, top_k: 3 });
    expect(second.store).toBe(false);
    expect(second).not.toHaveProperty("temperature");
    expect(await tune(admin, model, undefined, { models: ["other"] })).toEqual({ settings: [] });
  });

  test("are refused with the field at fault, and then nothing is saved", async ({
    admin,
    model,
  }) => {
    const wrong = [
      [{ model: "other" }, "model"],
      [{ temperature: 3 }, "settings.0.temperature"],
      [{ contextWindow: 2_000, maxOutputTokens: 2_000 }, "maxOutputTokens"],
      [{ extraBody: [1] }, "settings.0.extraBody"],
      [{ extraBody: { stream: false } }, "extraBody"],
      [{ extraBody: { a: "x".repeat(10_000) } }, "extraBody"],
    ];
    for (const [settings, field] of wrong) {
      expect(await refusalOf(tune(admin, model, settings))).toMatchObject({
        code: "BAD_INPUT",
        field,
      });
    }
    expect(await tune(admin, model, undefined)).toEqual({ settings: [] });
  });
});

test("the admin is told when a model moves to /responses, which other changes do not undo", async ({
  admin,
  owner,
  model,
}) => {
  const agent = await owner.createsAgent({ model: model.reference });
  model.script(USE_RESPONSES, calls({ name: "confirm_connection" }));
  const endpoint = `{ baseUrl: "${model.baseUrl}" }`;
  expect(
    await admin.ask(
      `mutation { testProvider(endpoint: ${endpoint}, model: "test-model") { calledTool adaptations } }`,
    ),
  ).toEqual({ calledTool: true, adaptations: ["USES_RESPONSES"] });

  model.script(USE_RESPONSES, says("One"), says("Two"));
  await owner.chats(agent, "Hi");
  const { adaptations } = await admin.mutate(
    "updateProvider",
    { id: model.id, models: ["test-model", "other"] },
    "{ adaptations { model kind } }",
  );
  await owner.chats(agent, "Hi");
  expect(adaptations).toEqual([{ model: "test-model", kind: "USES_RESPONSES" }]);
  expect(model.requests.at(-1).body.input).toBeDefined();
});

test("the fallback answers for a chosen model only once an admin allows it, and goes with its provider", async ({
  admin,
  owner,
  model,
}) => {
  await using spare = await addModel(admin);
  const agent = await owner.createsAgent({ model: model.reference });
  const use = (fallbackModel) => admin.mutate("updateAiSettings", { fallbackModel }, ROLES);
  expect((await refusalOf(use("Rehearsal/rehearsal"))).field).toBe("fallbackModel");
  expect((await use(spare.reference)).fallbackModel.reference).toBe(spare.reference);

  await admin.mutate("updateAiSettings", { defaultModel: model.reference }, ROLES);
  const outcomeOf = async (asked) => {
    model.script(fails(402));
    return runOf(owner, await owner.chats(asked, "Hi"), "{ status fallback }");
  };

  expect(await outcomeOf(agent)).toEqual({ status: "FAILED", fallback: false });
  expect(spare.requests).toEqual([]);
  spare.script(says("For the default"), says("For the chosen"));
  expect(await outcomeOf(await owner.createsAgent())).toEqual({ status: "DONE", fallback: true });
  await tune(admin, model, { fallsBack: true });
  expect(await outcomeOf(agent)).toEqual({ status: "DONE", fallback: true });

  await admin.ask(`mutation { deleteProvider(id: "${spare.id}") }`);
  expect((await admin.ask(`{ aiSettings ${ROLES} }`)).fallbackModel).toBeNull();
});

test("an embedding model is any name at a real provider, can be tested, and goes with it", async ({
  admin,
  model: _default,
}) => {
  await using host = await addModel(admin);
  const use = (embeddingModel) => admin.mutate("updateAiSettings", { embeddingModel }, ROLES);
  const tries = () => admin.ask("mutation { testEmbeddingModel }");
  const reference = host.reference.replace("test-model", "org/small");
  expect((await refusalOf(use("Rehearsal/small"))).field).toBe("embeddingModel");
  expect((await use(reference)).embeddingModel).toBe(reference);

  host.embed = () => [1, 0, 0];
  expect(await tries()).toBe(3);
  expect(host.embeddingRequests.at(-1).model).toBe("org/small");

  await admin.ask(`mutation { deleteProvider(id: "${host.id}") }`);
  expect((await refusalOf(tries())).message).toBe("No embedding model is set.");
});

test("a conversation outgrows its window, stays whole for the person, and pays for its summary", async ({
  admin,
  owner,
  model,
}) => {
  const agent = await owner.createsAgent({ model: model.reference });
  const long = "tea ".repeat(3_000);
  model.script(says(long), says(long));
  const { conversationId } = await owner.chats(agent, "One");
  await owner.chats(agent, "Two", { conversationId });

  await tune(admin, model, { contextWindow: 7_000 });
  model.script(says("Notes"), says("Notes on tea"), says("Third"), says("Fourth"));
  const run = await owner.chats(agent, "Three", { conversationId });
  await owner.chats(agent, "Four", { conversationId });

  const [, ...sent] = model.requests.at(-1).body.messages.map(({ content }) => content);
  expect(sent).toEqual([expect.stringMatching(/Notes on tea[^]*Three$/), "Third", "Four"]);
  expect((await runOf(owner, run, "{ usage { outputTokens } }")).usage.outputTokens).toBe(3);
  const shown = JSON.stringify(await owner.readsMessages(run));
  expect(shown.split(long)).toHaveLength(3);
});
