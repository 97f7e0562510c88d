// Fits the request of one round into its model's window.
import type { Message, SummaryPart } from "../messages.ts";
import { type Model, ModelError, type Reply } from "../model.ts";
import { correctionFor, type Prompt, promptTokens } from "./estimate.ts";
import { notesTokens, planCut } from "./plan.ts";
import { summarise } from "./summarise.ts";
import { latestSummary, type Summary, viewOf } from "./view.ts";

/** The rest is for the answer, and for what the estimate misses. */
const PROMPT_SHARE = 0.8;
const SHARE_AFTER_REFUSAL = 0.6;

/** No model has a smaller window, so there is no use in shrinking further. */
const LEAST_LIMIT = 500;

function tooLong(cause = "The conversation is too long for this model."): ModelError {
  const advice =
    "Send less at once, start a new conversation or choose a model with a larger window.";
  return new ModelError("MODEL_CONTEXT_FULL", `${cause} Summarising cannot make it fit. ${advice}`);
}

export function isOverflow(error: unknown): error is ModelError & { code: "MODEL_CONTEXT_FULL" } {
  return error instanceof ModelError && error.code === "MODEL_CONTEXT_FULL";
}

type Setting = Omit<Prompt, "messages"> & { model: Model };

export class Compactor {
  /** One that was made for this round, which its reply must carry. */
  made: SummaryPart | undefined;
  readonly #path: readonly Message[];
  readonly #ask: (prompt: Prompt) => Promise<Reply>;
  #summary: Summary | undefined;
  #shrunkFor: string | undefined;

  constructor(path: readonly Message[], ask: (prompt: Prompt) => Promise<Reply>) {
    this.#path = path;
    this.#ask = ask;
    this.#summary = latestSummary(path);
  }

  get isCompacted(): boolean {
    return this.#summary !== undefined;
  }

  view(): readonly Message[] {
    return viewOf(this.#path, this.#summary);
  }

  /** For a model whose window is known: compacts if the request comes near it, and says so. */
  async makeRoom(setting: Setting, contextWindow: number): Promise<boolean> {
    const { id, maxOutputTokens = 0 } = setting.model;
    const correction = correctionFor(id, this.#path);
    const besideAnswer = Math.max(contextWindow / 2, contextWindow - maxOutputTokens);
    const limit = Math.min(contextWindow * PROMPT_SHARE, besideAnswer) / correction;
    const size = this.#sizeOf(setting);
    if (size <= limit) return false;
    if (await this.#compact(setting, limit)) return true;

    // What cannot go may still fit the window itself. Past it, some servers would cut it unasked.
    const window = contextWindow / correction;
    if (size <= window) return false;
    if (await this.#compact(setting, window)) return true;
    throw tooLong();
  }

  /** For when the provider has refused the request as too long. Each model gets one more try. */
  async shrink(setting: Setting, refusal: ModelError): Promise<void> {
    if (this.#shrunkFor === setting.model.id) throw tooLong(refusal.message);
    this.#shrunkFor = setting.model.id;
    const size = this.#sizeOf(setting);
    for (const limit of [size * SHARE_AFTER_REFUSAL, size - notesTokens(size)]) {
      if (await this.#compact(setting, limit)) return;
    }
    throw tooLong(refusal.message);
  }

  #sizeOf({ system, tools }: Setting): number {
    return promptTokens({ system, tools, messages: this.view() });
  }

  /** A summary's own request may be refused too, which shows that the window is smaller still. */
  async #compact(setting: Setting, limit: number): Promise<boolean> {
    const path = this.#path;
    const from = this.#summary?.cut ?? 0;
    const notes = this.#summary?.part.text ?? "";
    const isGuess = this.#shrunkFor === setting.model.id;
    for (; limit >= LEAST_LIMIT; limit /= 2) {
      const cut = planCut(path, from, setting, { limit, isGuess });
      if (cut === undefined) break;
      try {
        const text = await summarise(notes, path.slice(from, cut), limit, this.#ask);
        if (text === undefined) break;
        this.made = { type: "summary", text, kept: path.length - cut };
        this.#summary = { part: this.made, cut };
        return true;
      } catch (error) {
        if (!isOverflow(error)) throw error;
      }
    }
    return false;
  }
}
