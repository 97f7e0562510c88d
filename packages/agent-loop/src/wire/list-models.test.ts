import { errorBody } from "@cadre/testkit/model-server";
import { expect, test } from "vitest";
import { API_KEY, failureOf, provider, serve } from "../testing.ts";
import { listModels } from "./list-models.ts";

const list = (baseUrl, signal = new AbortController().signal) =>
  listModels({ baseUrl, apiKey: API_KEY }, signal);

const listFrom = async (status, body) =>
  list(await serve((_request, response) => response.writeHead(status).end(body)));

test("models are listed once each, sorted, with or without a closing slash", async () => {
  const { server } = await provider([]);
  server.models = ["qwen", "gpt", "qwen", "llama"];
  expect(await list(server.baseUrl)).toEqual(["gpt", "llama", "qwen"]);
  expect(await list(`${server.baseUrl}/`)).toEqual(["gpt", "llama", "qwen"]);
});

test("an Ollama without models has an empty list", async () => {
  expect(await listFrom(200, '{"object":"list","data":null}')).toEqual([]);
});

test("entries without a name are left out", async () => {
  expect(await listFrom(200, '{"data":[null,{"id":7},{"id":"gpt"}]}')).toEqual(["gpt"]);
});

test("Anthropic is asked again with its own headers, for all its models", async () => {
  const seen = [];
  const baseUrl = await serve(({ url, headers }, response) => {
    seen.push([url, headers.authorization, headers["x-api-key"], headers["anthropic-version"]]);
    if (headers["x-api-key"]) response.end('{"data":[{"id":"claude"}],"has_more":false}');
    else response.writeHead(401).end(JSON.stringify(errorBody("x-api-key header is required")));
  });
  expect(await list(baseUrl)).toEqual(["claude"]);
  expect(seen).toEqual([
    ["/v1/models", `Bearer ${API_KEY}`, undefined, undefined],
    ["/v1/models?limit=1000", undefined, API_KEY, "2023-06-01"],
  ]);
});

test("a wrong key is reported without the key", async () => {
  expect(await failureOf(listFrom(401, `Wrong key ${API_KEY}`))).toMatchObject({
    code: "MODEL_AUTH",
    message: 'The provider did not accept the key. It said: "Wrong key [key]"',
  });
});

test.for(["<html></html>", "", '{"models":[]}'])("the body %j is no list", async (body) => {
  expect((await failureOf(listFrom(200, body))).message).toContain("not answer with a list");
});

test("an endless list is refused", async () => {
  const error = await failureOf(listFrom(200, " ".repeat(16_000_001)));
  expect(error.message).toContain("more than 16,000,000 characters");
});

test("stopping ends the wait for a list", async () => {
  const controller = new AbortController();
  const baseUrl = await serve(() => controller.abort("stopped"));
  await expect(list(baseUrl, controller.signal)).rejects.toBe("stopped");
});
