// Gets one reply whatever it takes: room in the window, retries, and then the fallback model.
import { Compactor, isOverflow } from "./compaction/compactor.ts";
import { BYTES_PER_TOKEN, learnFrom, type Prompt, promptTokens } from "./compaction/estimate.ts";
import type { LoopHost, LoopOptions, Round } from "./host.ts";
import type { Message } from "./messages.ts";
import { type Model, type ModelCall, ModelError, type Reply } from "./model.ts";
import { RETRY_DELAYS_MS, retryDelay, wait } from "./retry.ts";
import { NO_USAGE } from "./usage.ts";

const ANSWER_NOW =
  "\n\n[You have used all the tool rounds of this turn. Call no more tools. " +
  "Answer now with what you have, and say what is left undone.]";

type Question = Pick<ModelCall, "purpose" | "request" | "compacted"> & {
  path?: readonly Message[];
};

export class Asker {
  readonly #host: LoopHost;
  readonly #options: LoopOptions;
  /** The model that has failed. The fallback keeps the run, or each round would wait for it again. */
  #failed: { modelId: string; error: ModelError } | undefined;
  #sentDeltas = false;

  constructor(host: LoopHost, options: LoopOptions) {
    this.#host = host;
    this.#options = options;
  }

  ask(path: readonly Message[], mustAnswer: boolean): Promise<Reply> {
    const compactor = new Compactor(path, (request) => this.#summarise(request));
    this.#sentDeltas = false;
    return this.#persist(compactor, async ({ model, system, tools }) => {
      const view = compactor.view();
      const request = { system, tools, messages: mustAnswer ? toldToAnswer(view) : view };
      const compacted = compactor.isCompacted;
      const reply = await this.#call(model, { purpose: "reply", request, compacted, path });
      if (model.contextWindow) learnFrom(reply, promptTokens(request), path.at(-1)!);
      return compactor.made ? { ...reply, parts: [...reply.parts, compactor.made] } : reply;
    });
  }

  #summarise(request: Prompt): Promise<Reply> {
    const question = { purpose: "summary", request, compacted: false } as const;
    return this.#persist(undefined, ({ model }) => this.#call(model, question));
  }

  async #persist(
    compactor: Compactor | undefined,
    attempt: (round: Round) => Promise<Reply>,
  ): Promise<Reply> {
    const { signal, retryDelaysMs = RETRY_DELAYS_MS } = this.#options;
    let retries = 0;
    for (;;) {
      signal.throwIfAborted();
      let round = await this.#prepare();
      const { contextWindow } = round.model;
      // A summary takes time, in which the run may have been changed or handed to the fallback.
      if (contextWindow && (await compactor?.makeRoom(round, contextWindow))) {
        const madeFor = round.model.id;
        round = await this.#prepare();
        if (round.model.id !== madeFor) continue;
      }
      try {
        return await attempt(round);
      } catch (error) {
        signal.throwIfAborted();
        const delayMs = retryDelay(error, retryDelaysMs[retries++]);
        if (delayMs !== undefined) {
          await wait(delayMs, signal);
          continue;
        }
        if (compactor && isOverflow(error)) await compactor.shrink(round, error);
        else this.#fallBack(round.model, error);
        retries = 0;
      }
    }
  }

  async #prepare(): Promise<Round> {
    const round = await this.#host.prepareRound();
    const { id, fallback } = round.model;
    if (fallback && id === this.#failed?.modelId) return { ...round, model: fallback() };
    this.#failed = undefined;
    return round;
  }

  /** Throws unless another model is there and could do better. A filter is not gone around. */
  #fallBack(model: Model, error: unknown): void {
    if (!(error instanceof ModelError) || isOverflow(error)) throw error;
    if (this.#failed) {
      const { code, message } = this.#failed.error;
      throw new ModelError(code, `${message} The fallback model failed too: ${error.message}`);
    }
    if (!model.fallback || error.code === "MODEL_REFUSED") throw error;
    this.#failed = { modelId: model.id, error };
  }

  async #call(model: Model, { path, ...question }: Question): Promise<Reply> {
    const host = this.#host;
    const { signal } = this.#options;
    const isShown = question.purpose === "reply";
    if (isShown && this.#sentDeltas) host.onRetry();
    if (isShown) this.#sentDeltas = false;
    let received = 0;
    const onDelta: LoopHost["onDelta"] = (type, text) => {
      received += text.length;
      if (!isShown) return;
      this.#sentDeltas = true;
      host.onDelta(type, text);
    };

    const startedAt = new Date();
    const report = (
      outcome: Omit<ModelCall, keyof Question | "startedAt" | "milliseconds">,
    ): void => {
      const milliseconds = Date.now() - startedAt.getTime();
      host.onModelCall?.({ ...question, ...outcome, startedAt, milliseconds });
    };
    const loadFile = host.loadFile?.bind(host);
    const reply = await model
      .reply({ ...question.request, path, loadFile, signal, onDelta })
      .catch((error: unknown) => {
        const usage = usageOfFailure(question.request, received);
        if (signal.aborted) report({ modelId: model.id, usage, error: STOPPED });
        else if (error instanceof ModelError) {
          report({ modelId: model.id, usage, error: { code: error.code, message: error.message } });
        }
        throw error;
      });
    const { parts: _parts, finish: _finish, ...outcome } = reply;
    report(outcome);
    return reply;
  }
}

const STOPPED = { code: "STOPPED", message: "The run was stopped." } as const;

/** A stream that broke off is paid for, though its usage never came. */
function usageOfFailure(request: Prompt, received: number): ModelCall["usage"] {
  if (received === 0) return NO_USAGE;
  const inputTokens = Math.ceil(promptTokens(request));
  const outputTokens = Math.ceil(received / BYTES_PER_TOKEN);
  return { inputTokens, outputTokens, cachedTokens: 0, estimated: true };
}

/** The note goes in the last message, as many providers refuse a second system message. */
function toldToAnswer(messages: readonly Message[]): readonly Message[] {
  const last = messages.at(-1)!;
  const said = last.parts.findLast((part) => part.type === "result" || part.type === "text");
  const parts: Message["parts"] = said
    ? last.parts.map((part) => (part === said ? { ...said, text: said.text + ANSWER_NOW } : part))
    : [...last.parts, { type: "text", text: ANSWER_NOW }];
  return messages.with(-1, { ...last, parts });
}
