import { isObject } from "../json.ts";
import { type Embedder, ModelError } from "../model.ts";
import { RETRY_DELAYS_MS, retryDelay, wait } from "../retry.ts";
import { cut } from "../text.ts";
import { createClient, rejection, unwrap } from "./client.ts";
import type { Endpoint } from "./endpoint.ts";
import { fetchJson } from "./json-answer.ts";

/** The most that every provider takes. */
const BATCH_SIZE = 10;

/** Under the usual 8,192 tokens in any language. */
const MAX_TEXT_LENGTH = 4_000;

export function providerEmbedder(options: Endpoint & { id: string; name: string }): Embedder {
  async function request(input: string[], signal: AbortSignal): Promise<Float32Array[]> {
    let answer: unknown;
    try {
      const client = await createClient(options, async (url, init) => {
        answer = await fetchJson(url, init, signal);
        return new Response();
      });
      // The package would ask for base64, which some servers refuse and others ignore.
      const body = { model: options.name, input, encoding_format: "float" };
      await client.post("/embeddings", { body }).asResponse();
    } catch (error) {
      throw rejection(unwrap(error), options, signal);
    }
    return vectorsIn(answer, input.length);
  }

  async function embedBatch(input: string[], signal: AbortSignal): Promise<Float32Array[]> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await request(input, signal);
      } catch (error) {
        const delayMs = retryDelay(error, RETRY_DELAYS_MS[attempt]);
        if (delayMs === undefined) throw error;
        await wait(delayMs, signal);
      }
    }
  }

  return {
    id: options.id,
    async embed(texts, signal) {
      // Providers refuse an empty string.
      const inputs = texts.map((text) => cut(text.trim(), MAX_TEXT_LENGTH).toWellFormed() || "-");
      const vectors: Float32Array[] = [];
      for (let at = 0; at < inputs.length; at += BATCH_SIZE) {
        vectors.push(...(await embedBatch(inputs.slice(at, at + BATCH_SIZE), signal)));
      }
      if (vectors.every(({ length }) => length === vectors[0]!.length)) return vectors;
      throw new ModelError("MODEL_ERROR", "The provider sent embeddings of different lengths.");
    },
  };
}

function vectorsIn(answer: unknown, count: number): Float32Array[] {
  const data = isObject(answer) && Array.isArray(answer["data"]) ? answer["data"] : [];
  // Gemini leaves out an index of 0.
  const byIndex = new Map(
    data.filter(isObject).map((entry, place) => [entry["index"] ?? place, entry["embedding"]]),
  );
  const vectors = Array.from({ length: count }, (_, index) => byIndex.get(index));
  if (data.length === count && vectors.every(isVector)) {
    return vectors.map((vector) => Float32Array.from(vector));
  }
  throw new ModelError("MODEL_ERROR", "The provider did not send one embedding for each text.");
}

function isVector(value: unknown): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);
}
