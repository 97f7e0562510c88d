import type { OpenAI } from "openai";
import { isObject, parseJson, stringOf } from "../json.ts";
import { ModelError } from "../model.ts";
import { formatCount } from "../text.ts";
import { createClient, rejection, unwrap } from "./client.ts";
import type { Endpoint } from "./endpoint.ts";
import { ProviderFailure, tooLarge } from "./errors.ts";
import { type BodyReader, send } from "./transport.ts";

const MAX_LIST_LENGTH = 16_000_000;

/** No piece of a list counts as progress, so the first deadline covers all of it. */
const DEADLINES = { firstTokenMs: 20_000, idleMs: 20_000 };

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
  let body = "";
  const reader: BodyReader = {
    read(text) {
      body += text;
      if (body.length <= MAX_LIST_LENGTH) return "waiting";
      throw tooLarge(`a list of more than ${formatCount(MAX_LIST_LENGTH)} characters`);
    },
  };
  await send(url, init, { reader, signal, deadlines: DEADLINES });

  const list = parseJson(body);
  // Ollama sends null while it has no models.
  if (!isObject(list) || !(Array.isArray(list["data"]) || list["data"] === null)) {
    const message = "The provider did not answer with a list of models. Its address may be wrong.";
    throw new ModelError("MODEL_ERROR", message);
  }
  return new Response(body, { headers: { "content-type": "application/json" } });
}
