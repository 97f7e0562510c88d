import { isObject, type JsonObject } from "../json.ts";
import type { Usage } from "../model.ts";

const CHARACTERS_PER_TOKEN = 4;

/** Far above any real count, and low enough that sums of counts stay ordinary integers. */
const MAX_COUNT = 100_000_000;

function count(value: unknown): number {
  return typeof value === "number" && value > 0 && value <= MAX_COUNT ? Math.round(value) : 0;
}

/** Undefined for a report with no counts, which some servers send with every chunk. */
export function readUsage(report: JsonObject): Usage | undefined {
  const inputTokens = count(report["prompt_tokens"] ?? report["input_tokens"]);
  const outputTokens = count(report["completion_tokens"] ?? report["output_tokens"]);
  if (inputTokens + outputTokens === 0) return undefined;
  const details = report["prompt_tokens_details"] ?? report["input_tokens_details"];
  const cachedTokens =
    count(isObject(details) && details["cached_tokens"]) ||
    count(report["prompt_cache_hit_tokens"]) ||
    count(report["cached_tokens"]);
  return { inputTokens, outputTokens, cachedTokens, estimated: false };
}

export function estimateUsage(requestLength: number, replyLength: number): Usage {
  return {
    inputTokens: Math.ceil(requestLength / CHARACTERS_PER_TOKEN),
    outputTokens: Math.ceil(replyLength / CHARACTERS_PER_TOKEN),
    cachedTokens: 0,
    estimated: true,
  };
}
