import type { OpenAI } from "openai";
import type { Model, ModelRequest, Reply } from "../model.ts";
import { createClient, rejection, unwrap } from "./client.ts";
import type { Endpoint } from "./endpoint.ts";
import { ProviderFailure } from "./errors.ts";
import { revealedQuirk } from "./quirks.ts";
import { ReplyBuilder } from "./reply.ts";
import { RequestWriter } from "./request.ts";
import { StreamReader } from "./stream.ts";
import { type Exchange, send } from "./transport.ts";
import type { Deadlines } from "./watchdog.ts";

/** Generous, as a model can think for minutes unseen and Ollama sends a tool call only when whole. */
const DEFAULT_DEADLINES: Deadlines = { firstTokenMs: 180_000, idleMs: 120_000 };

const JSON_BODY = { "content-type": "application/json" };

/** Long-lived: it keeps its serialised messages and what it has learnt about the provider. */
export function chatCompletionsModel(
  options: Endpoint & { id: string; name: string; deadlines?: Deadlines },
): Model {
  const { deadlines = DEFAULT_DEADLINES } = options;
  let client: OpenAI | undefined;
  let provenWriter = new RequestWriter(options, new Set());

  async function stream(body: string, reply: ReplyBuilder, signal: AbortSignal): Promise<Reply> {
    client ??= await createClient(options, fetchIntoReader);
    const reader = new StreamReader(reply);
    const exchange: Exchange = { reader, signal, deadlines };
    const fetchOptions = { exchange } as object;
    await client.post("/chat/completions", { body, headers: JSON_BODY, fetchOptions }).asResponse();
    signal.throwIfAborted();
    reader.end();
    return reply.finish(body.length, options);
  }

  async function ask(request: ModelRequest): Promise<Reply> {
    let writer = provenWriter;
    for (let adapted = false; ; adapted = true) {
      const reply = new ReplyBuilder(request);
      try {
        const answer = await stream(writer.write(request), reply, request.signal);
        // Everyone shares this model, so a guess is kept only once it has worked.
        if (adapted) provenWriter = writer;
        return answer;
      } catch (thrown) {
        const error = unwrap(thrown);
        const refused = error instanceof ProviderFailure && reply.size === 0;
        const quirk = refused && revealedQuirk(error, writer.quirks);
        if (!quirk) throw rejection(error, options, request.signal);
        writer = new RequestWriter(options, new Set([...writer.quirks, quirk]));
      }
    }
  }

  return { id: options.id, reply: ask };
}

let emptyResponse: Response | undefined;

/** The body goes to the exchange's reader, so the package is left an empty response. */
async function fetchIntoReader(url: string, init: RequestInit): Promise<Response> {
  await send(url, init, (init as { exchange: Exchange }).exchange);
  return (emptyResponse ??= new Response());
}
