// Answers a request for embeddings the way OpenAI does.
import { crc32 } from "node:zlib";
import { errorBody } from "./model-steps.ts";

const DIMENSIONS = 64;

export interface EmbeddingRequest {
  model: string;
  input: string[];
  encoding_format?: string;
}

/** Texts are near when they share words. */
export function wordVector(text: string): number[] {
  const vector = Array.from({ length: DIMENSIONS }, () => 0);
  for (const word of text.toLowerCase().split(/[^\p{L}\p{N}]+/u))
    vector[crc32(word) % DIMENSIONS]!++;
  const length = Math.hypot(...vector);
  return vector.map((count) => count / length);
}

export function embeddingsAnswer(
  { model, input }: EmbeddingRequest,
  embed: (text: string) => number[],
): [status: number, body: object] {
  if (input.length === 0 || input.includes("")) return [400, errorBody("'$.input' is invalid.")];
  const usage = { prompt_tokens: input.length, total_tokens: input.length };
  try {
    const data = input.map((text, index) => ({
      object: "embedding",
      index,
      embedding: embed(text),
    }));
    return [200, { object: "list", data, model, usage }];
  } catch (error) {
    return [400, errorBody((error as Error).message)];
  }
}
