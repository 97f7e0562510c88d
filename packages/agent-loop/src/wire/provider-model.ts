import type { OpenAI } from "openai";
import { kindOf } from "../files.ts";
import type { FilePart } from "../messages.ts";
import type { Adaptation, Model, ModelRequest, Reply } from "../model.ts";
import { type Attachments, filesIn, loadAttachments, NO_ATTACHMENTS } from "./attachments.ts";
import { createClient, rejection, unwrap } from "./client.ts";
import { explain, ProviderFailure } from "./errors.ts";
import { revealedQuirk } from "./quirks.ts";
import { ReplyBuilder } from "./reply.ts";
import { RequestWriter } from "./request.ts";
import { responsesFormat } from "./responses/format.ts";
import type { ModelOptions } from "./settings.ts";
import { StreamReader } from "./stream.ts";
import { type Exchange, send } from "./transport.ts";
import type { Deadlines } from "./watchdog.ts";

/** Generous, as a model can think for minutes unseen and Ollama sends a tool call only when whole. */
const DEFAULT_DEADLINES: Deadlines = { firstTokenMs: 180_000, idleMs: 120_000 };

const JSON_BODY = { "content-type": "application/json" };

interface Attempt {
  writer: RequestWriter;
  attachments: Attachments;
  reply: ReplyBuilder;
}

/** Long-lived: it keeps its serialised messages and what it has learnt about the provider. */
export function providerModel(options: ModelOptions): Model & { adaptations(): Adaptation[] } {
  const { id, contextWindow, maxOutputTokens, deadlines = DEFAULT_DEADLINES } = options;
  let client: OpenAI | undefined;
  let provenWriter = new RequestWriter(options, new Set());
  /** Kept by file, not by kind: one person's broken image must not cost others theirs. */
  const refusedFiles = new WeakSet<FilePart>();

  async function stream(request: ModelRequest, attempt: Attempt): Promise<Reply> {
    const { writer, attachments, reply } = attempt;
    const body = writer.write(request, attachments);
    client ??= await createClient(options, fetchIntoReader);
    const reader = new StreamReader(reply, writer.format.read(reply));
    const exchange: Exchange = { reader, signal: request.signal, deadlines };
    const fetchOptions = { exchange } as object;
    await client.post(writer.format.path, { body, headers: JSON_BODY, fetchOptions }).asResponse();
    request.signal.throwIfAborted();
    reader.end();
    let textLength = body.length;
    for (const { media } of attachments.values()) textLength -= media?.dataUrl.length ?? 0;
    return reply.finish(textLength, options, writer.tools.offer(request.tools));
  }

  async function ask(request: ModelRequest): Promise<Reply> {
    const files = filesIn(request.messages);
    const withheld: FilePart[] = [];
    const isRefused = (file: FilePart): boolean =>
      refusedFiles.has(file) ||
      withheld.includes(file) ||
      (options.takesImages === false && kindOf(file) === "image");

    let guess: RequestWriter | undefined;
    for (;;) {
      const writer = guess ?? provenWriter;
      const attachments =
        files.length > 0 ? await loadAttachments(files, request, isRefused) : NO_ATTACHMENTS;
      const reply = new ReplyBuilder(request);
      try {
        const answer = await stream(request, { writer, attachments, reply });
        // Everyone shares this model, so a guess is kept only if it worked and is about the model.
        const isAboutModel = withheld.length === 0 && !guess?.quirks.has("staleReasoning");
        if (guess && isAboutModel) provenWriter = guess;
        for (const file of withheld) refusedFiles.add(file);
        return answer;
      } catch (thrown) {
        const error = unwrap(thrown);
        const isRefusal = error instanceof ProviderFailure && reply.size === 0;
        const quirk = isRefusal && revealedQuirk(error, options, writer.quirks);
        const suspects = isRefusal ? suspectedFiles(error, options, attachments) : [];
        if (quirk) guess = new RequestWriter(options, new Set([...writer.quirks, quirk]));
        else if (suspects.length > 0) withheld.push(...suspects);
        else throw rejection(error, options, request.signal);
      }
    }
  }

  function adaptations(): Adaptation[] {
    if (provenWriter.format === responsesFormat) return options.wire ? [] : ["USES_RESPONSES"];
    return provenWriter.quirks.has("toolsNeedReasoningOff") ? ["REASONING_OFF"] : [];
  }

  return { id, contextWindow, maxOutputTokens, reply: ask, adaptations };
}

/** Providers refuse files in too many wordings to list, so any unexplained refusal counts. */
function suspectedFiles(
  failure: ProviderFailure,
  options: ModelOptions,
  attachments: Attachments,
): FilePart[] {
  const { code, retryable } = explain(failure, options);
  const isUnexplained = code === "MODEL_ERROR" && (!retryable || /image/i.test(failure.body));
  const isTooLarge = code === "MODEL_CONTEXT_FULL" && failure.status === 413;
  if (!isUnexplained && !isTooLarge) return [];
  const sent = [...attachments.keys()].filter((file) => attachments.get(file)!.media);
  // Fewer providers take PDFs than images.
  const pdfs = sent.filter((file) => kindOf(file) === "pdf");
  return pdfs.length > 0 ? pdfs : sent;
}

let emptyResponse: Response | undefined;

/** The body goes to the exchange's reader, so the package is left an empty response. */
async function fetchIntoReader(url: string, init: RequestInit): Promise<Response> {
  await send(url, init, (init as { exchange: Exchange }).exchange);
  return (emptyResponse ??= new Response());
}
