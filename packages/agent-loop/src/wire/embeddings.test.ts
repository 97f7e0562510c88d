import { startModelServer } from "@cadre/testkit/model-server";
import { expect, onTestFinished, test } from "vitest";
import { failureOf, serve } from "../testing.ts";
import { providerEmbedder } from "./embeddings.ts";

const embed = (baseUrl, texts) =>
  providerEmbedder({ baseUrl, apiKey: null, id: "id", name: "small" }).embed(
    texts,
    new AbortController().signal,
  );
const answering = (...data) =>
  serve((_request, response) => response.end(JSON.stringify({ data })));

test("texts go as floats in batches of ten, none of them empty or too long", async () => {
  const server = await startModelServer();
  onTestFinished(() => server.close());
  server.embed = (text) => [text.length];
  const vectors = await embed(server.baseUrl, [" ", ...Array(10).fill("tea"), "x".repeat(9_000)]);
  expect(vectors.map(([length]) => length)).toEqual([1, ...Array(10).fill(3), 4_000]);
  const sent = server.embeddingRequests.map(({ input, ...rest }) => [input.length, rest]);
  const fields = { model: "small", encoding_format: "float" };
  expect(sent).toEqual([
    [10, fields],
    [2, fields],
  ]);
});

test("vectors are ordered by their index", async () => {
  const baseUrl = await answering({ index: 1, embedding: [2] }, { index: 0, embedding: [1] });
  expect(await embed(baseUrl, ["a", "b"])).toEqual([Float32Array.of(1), Float32Array.of(2)]);
});

test.for([
  ["too few", [[1]]],
  ["too many", [[1], [1], [1]]],
  ["uneven", [[1], [1, 2]]],
  ["base64", ["AACAPw==", "AACAPw=="]],
])("%s vectors are an error", async ([, embeddings]) => {
  const baseUrl = await answering(...embeddings.map((embedding, index) => ({ index, embedding })));
  expect((await failureOf(embed(baseUrl, ["a", "b"]))).message).toContain("embedding");
});

test("a passing failure is retried", async () => {
  const statuses = [429, 200];
  const baseUrl = await serve((_request, response) => {
    response
      .writeHead(statuses.shift(), { "retry-after-ms": "1" })
      .end('{"data":[{"embedding":[1]}]}');
  });
  expect(await embed(baseUrl, ["a"])).toEqual([Float32Array.of(1)]);
});
