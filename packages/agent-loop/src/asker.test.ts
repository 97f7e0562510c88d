import { calls, cutsOff, errorBody, fails, says } from "@cadre/testkit/model-server";
import { describe, expect, test } from "vitest";
import { chatWith, failureOf, provider } from "./testing.ts";

async function withFallback(ownSteps, fallbackSteps) {
  const own = await provider(ownSteps);
  const other = await provider(fallbackSteps, { id: "spare" });
  return chatWith({ ...own.model, fallback: () => other.model });
}

test("the host hears how each request went, and a broken stream's usage is estimated", async () => {
  const { model } = await provider([fails(503), cutsOff("Half an answer"), says("Hi")]);
  const { say, modelCalls } = chatWith(model);
  await say("Hello");
  expect(modelCalls).toMatchObject([
    { error: { code: "MODEL_ERROR" }, usage: { inputTokens: 0, estimated: false } },
    { error: { code: "MODEL_CUT_OFF" }, usage: { outputTokens: 4, estimated: true } },
    {
      purpose: "reply",
      modelId: model.id,
      request: { system: "Be brief." },
      compacted: false,
      finishReason: "stop",
      firstTokenMs: expect.any(Number),
      milliseconds: expect.any(Number),
      usage: { inputTokens: 20, estimated: false },
    },
  ]);
});

describe("the fallback model", () => {
  test("takes over after the retries, is named, and keeps the run but not the next", async () => {
    const { say, shown, path } = await withFallback(
      [fails(503), fails(503), cutsOff("Ha"), says("Back")],
      [fails(503), calls({ name: "lookup" }), says("Done")],
    );
    await say("Hello");
    await say("Again");
    expect(shown).toEqual(["Ha", "(again)", "Done", "Back"]);
    expect(path.flatMap(({ model }) => model ?? [])).toEqual(["spare", "spare", "model-1"]);
  });

  test.for([401, 402, 404])("takes over at once after a %i", async (status) => {
    const { say } = await withFallback([fails(status)], [says("Hi")]);
    expect((await say("Hello")).modelId).toBe("spare");
  });

  test.for([
    ["content_filter", "MODEL_REFUSED"],
    ["prompt is too long", "MODEL_CONTEXT_FULL"],
  ])("is not asked after %j", async ([said, code]) => {
    const { say } = await withFallback([fails(400, errorBody(said))], []);
    expect((await failureOf(say("Hello"))).code).toBe(code);
  });

  test("fails with both causes, under the first one's code", async () => {
    const { say } = await withFallback([fails(402)], [fails(401)]);
    expect(await failureOf(say("Hello"))).toMatchObject({
      code: "MODEL_QUOTA",
      message: expect.stringMatching(/out of credit.*fallback model failed too.*the key/),
    });
  });
});
