import { errorBody, fails, says } from "@cadre/testkit/model-server";
import { expect, test } from "vitest";
import {
  assistant,
  call,
  chunk,
  failureOf,
  LOOKUP,
  provider,
  results,
  streams,
  user,
} from "../testing.ts";

const refuses = (message) => fails(400, errorBody(message));
const NO_USAGE_OPTION = "Unrecognized request argument supplied: stream_options";

const round = (parts, author) => [
  user("Hello"),
  assistant([...parts, call("a"), call("b")], author),
  results({ a: "Found", b: "Found" }),
];

/** The body that was refused and the one that followed, which later requests must repeat. */
async function adapted(message, request) {
  const { ask, server } = await provider([refuses(message), says("Hi"), says("Hi")]);
  await ask(request);
  await ask(request);
  const [before, after, later] = server.requests.map(({ body }) => body);
  expect(later).toEqual(after);
  return { before, after };
}

test("a provider that refuses the usage option is asked without it", async () => {
  const { before, after } = await adapted(NO_USAGE_OPTION);
  expect(before).toHaveProperty("stream_options");
  expect(after).not.toHaveProperty("stream_options");
});

test("reasoning is turned off for a model that takes no tools with it, and only with tools", async () => {
  const refusal = refuses("Function tools with reasoning_effort are not supported for gpt-test.");
  const { ask, server } = await provider([refusal, says("Hi"), says("Hi")]);
  await ask({ tools: [LOOKUP] });
  await ask({ tools: [] });
  const efforts = server.requests.map(({ body }) => body.reasoning_effort);
  expect(efforts).toEqual([undefined, "none", undefined]);
});

test.for([
  "The `reasoning_content` in the thinking mode must be passed back to the API.",
  "thinking is enabled but reasoning_content is missing in assistant tool call message",
])("empty reasoning is filled in after %j", async (message) => {
  const thought = { type: "reasoning", text: "Hm", replay: { field: "reasoning_content" } };
  const { after } = await adapted(message, {
    messages: [...round([], "other"), ...round([thought])],
  });
  const answers = after.messages.filter(({ role }) => role === "assistant");
  expect(answers.map((entry) => entry.reasoning_content)).toEqual(["", "", "Hm"]);
});

test.for(["reasoning", "reasoning_content"])("%s is left out once it is refused", async (field) => {
  const messages = round([{ type: "reasoning", text: "Hm", replay: { field } }]);
  const { before, after } = await adapted(`property '${field}' is unsupported`, { messages });
  expect(before.messages[2]).toHaveProperty(field);
  expect(after.messages[2]).not.toHaveProperty(field);
});

test("Gemini gets its stand-in signature on the first of another model's calls", async () => {
  const message = "Function call is missing a thought_signature in functionCall parts.";
  const { after } = await adapted(message, { messages: round([], "other") });
  expect(after.messages[2].tool_calls.map((entry) => entry.extra_content)).toEqual([
    { google: { thought_signature: "skip_thought_signature_validator" } },
    undefined,
  ]);
});

test("a proxy that wants a tool list beside old calls gets an empty one", async () => {
  const message = "Anthropic doesn't support tool calling without `tools=` param specified.";
  const { after } = await adapted(message, { messages: round([]) });
  expect(after.tools).toEqual([]);
});

test("a change that does not help is tried once and forgotten", async () => {
  const { ask, server } = await provider([
    refuses(NO_USAGE_OPTION),
    refuses(NO_USAGE_OPTION),
    says("Hi"),
  ]);
  expect((await failureOf(ask())).message).toContain(NO_USAGE_OPTION);
  await ask();
  expect(server.requests[2].body).toHaveProperty("stream_options");
});

test("a refusal that follows text is not answered with a second request", async () => {
  const step = streams(chunk({ content: "Hi" }), {
    error: { code: 400, message: NO_USAGE_OPTION },
  });
  const { ask, server } = await provider([step]);
  await failureOf(ask());
  expect(server.requests).toHaveLength(1);
});
