import type { OpenAI } from "openai";
import { isObject, stringOf } from "../json.ts";
import { ModelError } from "../model.ts";
import { createClient, rejection, unwrap } from "./client.ts";
import type { Endpoint } from "./endpoint.ts";
import { ProviderFailure } from "./errors.ts";
import { fetchJson } from "./json-answer.ts";

const ANTHROPIC_REFUSAL = /x-api-key|anthropic-version|invalid bearer token/i;

/** The names of the provider's models, sorted. Rejects with a ModelError or the signal's reason. */
export async function listModels(endpoint: Endpoint, signal: AbortSignal): Promise<string[]> {
  try {
    const client = await createClient(endpoint, (url, init) => fetchList(url, init, signal));
    const { data } = await requestList(client, endpoint);
    const names = data.filter(isObject).map((model) => stringOf(model["id"]));
    return [...new Set(names)].filter(Boolean).sort();
  } catch (error) {
    throw rejection(unwrap(error), endpoint, signal);
  }
}

/** Anthropic's list belongs to its native API, which has its own headers and pages of 20. */
async function requestList(client: OpenAI, { apiKey }: Endpoint): Promise<{ data: unknown[] }> {
  try {
    return await client.models.list();
  } catch (thrown) {
    const error = unwrap(thrown);
    if (!(error instanceof ProviderFailure && ANTHROPIC_REFUSAL.test(error.body))) throw error;
    const headers = { Authorization: null, "x-api-key": apiKey, "anthropic-version": "2023-06-01" };
    return client.models.list({ limit: 1_000 }, { headers });
  }
}

async function fetchList(url: string, init: RequestInit, signal: AbortSignal): Promise<Response> {
  const list = await fetchJson(url, init, signal);
  // Ollama sends null while it has no models.
  if (!isObject(list) || !(Array.isArray(list["data"]) || list["data"] === null)) {
    const message = "The provider did not answer with a list of models. Its address may be wrong.";
    throw new ModelError("MODEL_ERROR", message);
  }
  return Response.json(list);
}
