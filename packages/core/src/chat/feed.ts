// What listeners read of a run that this server drives. They pull, so none can slow the run.
import { appendDelta, type Reply } from "@cadre/agent-loop";
import type { Ending, RunState, Written } from "./events.ts";

/** After the first token, listeners are woken at most this often. */
const BATCH_MS = 35;

export class Feed implements RunState {
  readonly conversationId: string;
  readonly messages: Written[];
  draft: { attempt: number; parts: Reply["parts"] } = { attempt: 0, parts: [] };
  ending: RunState["ending"];
  /** Nothing more comes here: whichever server takes the run up will make a new feed. */
  isParked = false;
  readonly #listeners = new Set<() => void>();
  #batch: NodeJS.Timeout | undefined;
  #unannounced = false;

  constructor(conversationId: string, messages: Written[]) {
    this.conversationId = conversationId;
    this.messages = messages;
  }

  /** Returns the way to stop listening. */
  listen(wake: () => void): () => void {
    this.#listeners.add(wake);
    return () => this.#listeners.delete(wake);
  }

  write(type: "text" | "reasoning", text: string): void {
    appendDelta(this.draft.parts, type, text);
    if (this.#batch) {
      this.#unannounced = true;
    } else {
      this.#wake();
      this.#batch = setTimeout(() => this.#endBatch(), BATCH_MS);
    }
  }

  retry(): void {
    this.draft = { attempt: this.draft.attempt + 1, parts: [] };
    this.#wakeNow();
  }

  add(stored: Written): void {
    this.messages.push(stored);
    this.draft = { attempt: 0, parts: [] };
    this.#wakeNow();
  }

  end(ending: Ending): void {
    this.ending = ending;
    this.#wakeNow();
  }

  park(): void {
    this.isParked = true;
    this.#wakeNow();
  }

  #endBatch(): void {
    if (this.#unannounced) {
      this.#wake();
      this.#batch!.refresh();
    } else {
      this.#batch = undefined;
    }
  }

  #wakeNow(): void {
    clearTimeout(this.#batch);
    this.#batch = undefined;
    this.#wake();
  }

  #wake(): void {
    this.#unannounced = false;
    for (const wake of this.#listeners) wake();
  }
}
