import { isObject, parseJson, stringOf } from "../json.ts";
import { ModelError } from "../model.ts";
import { formatCount } from "../text.ts";
import { createClient, type Endpoint, rejection, unwrap } from "./client.ts";
import { tooLarge } from "./errors.ts";
import { type BodyReader, send } from "./transport.ts";

const MAX_LIST_LENGTH = 16_000_000;

/** No piece of a list counts as progress, so the first deadline covers all of it. */
const DEADLINES = { firstTokenMs: 20_000, idleMs: 20_000 };

/** The names of the provider's models, sorted. Rejects with a ModelError or the signal's reason. */
export async function listModels(endpoint: Endpoint, signal: AbortSignal): Promise<string[]> {
  try {
    const client = await createClient(endpoint, (url, init) => fetchList(url, init, signal));
    const { data } = await client.models.list();
    const names = data.filter(isObject).map((model) => stringOf(model.id));
    return [...new Set(names)].filter(Boolean).sort();
  } catch (error) {
    throw rejection(unwrap(error), endpoint, signal);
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
