import { ModelError } from "../model.ts";

export interface Deadlines {
  /** From the start of a request to the first piece of its reply. */
  firstTokenMs: number;
  /** Between two pieces of a reply. */
  idleMs: number;
}

/** Keeps both deadlines with one timer. Progress costs a timestamp, which the timer reads later. */
export class Watchdog {
  readonly #deadlines: Deadlines;
  readonly #onTimeout: (error: ModelError) => void;
  #timer: NodeJS.Timeout;
  #progressAt: number | undefined;

  constructor(deadlines: Deadlines, onTimeout: (error: ModelError) => void) {
    this.#deadlines = deadlines;
    this.#onTimeout = onTimeout;
    this.#timer = setTimeout(() => {
      const message = `The provider did not start to answer within ${seconds(deadlines.firstTokenMs)}.`;
      onTimeout(new ModelError("MODEL_TIMEOUT", message));
    }, deadlines.firstTokenMs);
  }

  progress(): void {
    if (this.#progressAt === undefined) this.#checkIdleIn(this.#deadlines.idleMs);
    this.#progressAt = performance.now();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #checkIdleIn(ms: number): void {
    this.stop();
    this.#timer = setTimeout(() => {
      const { idleMs } = this.#deadlines;
      const leftMs = this.#progressAt! + idleMs - performance.now();
      if (leftMs > 0) return this.#checkIdleIn(Math.ceil(leftMs));
      const message = `The provider went silent for ${seconds(idleMs)} in the middle of its answer.`;
      this.#onTimeout(new ModelError("MODEL_TIMEOUT", message, { retryable: true }));
    }, ms);
  }
}

function seconds(ms: number): string {
  return `${ms / 1000} s`;
}
