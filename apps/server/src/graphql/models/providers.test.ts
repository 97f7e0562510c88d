import { calls, fails, says, startModelServer } from "@cadre/testkit/model-server";
import { describe, expect, onTestFinished, vi } from "vitest";
import { addModel, refusalOf, startCadre, startServer, test } from "../../testing/fixtures.ts";

const defaultOf = async (admin) =>
  (await admin.ask("{ aiSettings { defaultModel { reference } } }")).defaultModel.reference;
const remove = (admin, { id }) => admin.ask(`mutation { deleteProvider(id: "${id}") }`);

function tries(admin, endpoint) {
  return admin.ask(
    `mutation ($endpoint: EndpointInput!) {
      testProvider(endpoint: $endpoint, model: "test-model") { answered calledTool problem }
    }`,
    { endpoint },
  );
}

describe("the default model", () => {
  test("is Rehearsal, then the first real model, and never moves to another provider by itself", async () => {
    await using cadre = await startCadre();
    const { admin } = cadre;
    expect(await defaultOf(admin)).toBe("Rehearsal/rehearsal");

    await using first = await addModel(admin);
    await using second = await addModel(admin);
    expect(await defaultOf(admin)).toBe(first.reference);
    expect((await refusalOf(remove(admin, first))).code).toBe("CONFLICT");

    await admin.mutate("updateProvider", { id: first.id, name: "Renamed", models: ["org/other"] });
    expect(await defaultOf(admin)).toBe("Renamed/org/other");

    await admin.mutate("updateAiSettings", { defaultModel: second.reference }, "{ enabled }");
    await remove(admin, first);
    await remove(admin, second);
    expect(await defaultOf(admin)).toBe("Rehearsal/rehearsal");
  });

  test("is not used in place of an agent's own model that is gone", async ({
    admin,
    owner,
    model,
  }) => {
    await using chosen = await addModel(admin);
    const agent = await owner.createsAgent({ model: chosen.reference });

    await remove(admin, chosen);

    expect((await refusalOf(owner.sends(agent, "Hi"))).message).toContain("model has been removed");
    const { context } = await owner.reads(agent, "{ context { model } }");
    expect((await owner.edits(agent, context)).revision).toBe(1);
    expect(model.requests).toEqual([]);
  });
});

describe("a key", () => {
  test("is stored encrypted, sent to its provider and never returned", async ({
    cadre,
    admin,
    owner,
  }) => {
    await using model = await addModel(admin, " sk-very-secret\n");
    model.script(fails(401, { error: { message: "Wrong key: sk-very-secret" } }));

    await owner.chats(await owner.createsAgent({ model: model.reference }), "Hi");

    expect(model.requests[0].headers.authorization).toBe("Bearer sk-very-secret");
    const stored = await cadre.sql(
      "select p::text from providers p union all select r::text from runs r",
    );
    expect(JSON.stringify([stored, admin.heard, owner.heard, cadre.logged])).not.toContain(
      "very-secret",
    );
  });

  test("never comes from the environment", async ({ admin, owner }) => {
    vi.stubEnv("OPENAI_API_KEY", "sk-of-the-host");
    onTestFinished(() => void vi.unstubAllEnvs());
    await using model = await addModel(admin, "");
    model.script(says("Hi"));

    await owner.chats(await owner.createsAgent({ model: model.reference }), "Hi");

    expect(model.requests[0].headers.authorization).toBeUndefined();
  });

  test("does not follow its provider to another origin", async ({ admin, model }) => {
    const elsewhere = await startModelServer();
    onTestFinished(() => elsewhere.close());
    elsewhere.script(says("Hi"));
    const moveTo = (baseUrl) =>
      admin.mutate("updateProvider", { id: model.id, baseUrl }, "{ hasApiKey baseUrl }");

    await tries(admin, { baseUrl: elsewhere.baseUrl, providerId: model.id });

    expect(elsewhere.requests[0].headers.authorization).toBeUndefined();
    expect(await moveTo(`${model.baseUrl}/chat/completions/`)).toEqual({
      hasApiKey: true,
      baseUrl: model.baseUrl,
    });
    expect((await moveTo(elsewhere.baseUrl)).hasApiKey).toBe(false);
  });

  test("that another encryption key cannot open is asked for again", async ({
    cadre,
    owner,
    model,
  }) => {
    const agent = await owner.createsAgent({ model: model.reference });
    await using other = await startServer(cadre.databaseUrl, { secretKey: "another key" });

    expect((await refusalOf(owner.at(other.url).sends(agent, "Hi"))).message).toContain(
      "enter it again",
    );
  });
});

test("an endpoint lists its models, and its test needs a tool call", async ({ admin, model }) => {
  const endpoint = { baseUrl: model.baseUrl, providerId: model.id };
  const list = (baseUrl) =>
    admin.ask(`mutation { listProviderModels(endpoint: { baseUrl: "${baseUrl}" }) }`);
  model.script(
    calls({ name: "confirm_connection", arguments: { word: "ready" } }),
    says("ready"),
    fails(401),
  );

  expect(await list(model.baseUrl)).toEqual(["test-model"]);
  expect((await refusalOf(list(`${model.baseUrl}/wrong`))).code).toBe("UNAVAILABLE");
  expect(await refusalOf(list("example.com/v1"))).toMatchObject({
    code: "BAD_INPUT",
    field: "baseUrl",
  });
  expect(await tries(admin, endpoint)).toEqual({ answered: true, calledTool: true, problem: null });
  expect(await tries(admin, endpoint)).toMatchObject({ answered: true, calledTool: false });
  expect(await tries(admin, endpoint)).toMatchObject({
    answered: false,
    problem: expect.stringContaining("key"),
  });
  expect(model.requests[0].headers.authorization).toBe("Bearer sk-test");
});

test("the master switch stops every model call", async ({ admin, owner, model }) => {
  const agent = await owner.createsAgent({ model: model.reference });
  model.script(says("On."), says("On again."));
  await owner.chats(agent, "Hi");
  const turn = (enabled) => admin.mutate("updateAiSettings", { enabled }, "{ enabled }");

  await turn(false);
  const refusals = await Promise.all(
    [owner.sends(agent, "Hi"), tries(admin, { baseUrl: model.baseUrl })].map(refusalOf),
  );
  await turn(true);

  expect(refusals).toMatchObject([{ code: "UNAVAILABLE" }, { code: "UNAVAILABLE" }]);
  expect((await owner.chats(agent, "Hi")).answer).toBe("On again.");
});

describe("Rehearsal", () => {
  const REHEARSAL = { model: "rehearsal/rehearsal" };

  test("expands the skill that fits, through the real loop, and says that it is not an AI", async ({
    owner,
  }) => {
    await owner.createsSkill({
      description: "Translates text.",
      promptTemplate: "Into {{language}}: {{text}}",
    });
    await owner.createsSkill({ description: "写会议纪要", promptTemplate: "纪要：{{notes}}" });
    const agent = await owner.createsAgent(REHEARSAL);

    const [english, chinese, neither] = await Promise.all(
      ["Translate this language=French", "帮我整理会议", "Good morning"].map((text) =>
        owner.chats(agent, text),
      ),
    );

    expect(english.answer).toMatch(/> Into French: Translate this[^]*not an AI/);
    expect(chinese.answer).toContain("> 纪要：帮我整理会议");
    expect(neither.answer).toMatch(/not an AI[^]*No skill shares a word/);
    expect(await owner.readsRun(english, "{ rehearsal }")).toEqual({ rehearsal: true });
  });

  test("cannot be deleted", async ({ admin }) => {
    const [rehearsal] = await admin.ask("{ providers { id } }");

    expect((await refusalOf(remove(admin, rehearsal))).code).toBe("FORBIDDEN");
  });
});
