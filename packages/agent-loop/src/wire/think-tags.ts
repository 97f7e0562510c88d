// Some servers leave a model's reasoning in its text, as a leading <think> block.

const OPEN = "<think>";
const CLOSE = "</think>";

type Emit = (type: "text" | "reasoning", text: string) => void;

export class ThinkSplitter {
  readonly #emit: Emit;
  #place: "start" | "inside" | "after" | "text" = "start";
  /** What may yet turn out to be a tag. */
  #held = "";
  /** Blank text at the start, which is dropped if a tag follows. */
  #blank = "";

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  add(text: string): void {
    if (this.#place === "text") return this.#emit("text", text);
    const pending = this.#held + text;
    this.#held = "";
    if (this.#place === "start") this.#atStart(pending);
    else if (this.#place === "inside") this.#inside(pending);
    else this.#after(pending);
  }

  end(): void {
    if (this.#place === "inside") this.#emit("reasoning", this.#held);
    else if (this.#held) this.#emit("text", this.#blank + this.#held);
  }

  #atStart(pending: string): void {
    const text = pending.trimStart();
    this.#blank += pending.slice(0, pending.length - text.length);
    if (text.startsWith(OPEN)) {
      this.#place = "inside";
      this.#inside(text.slice(OPEN.length));
    } else if (text.startsWith(CLOSE)) {
      this.#after(text.slice(CLOSE.length));
    } else if (OPEN.startsWith(text) || CLOSE.startsWith(text)) {
      this.#held = text;
    } else {
      this.#place = "text";
      this.#emit("text", this.#blank + text);
    }
  }

  #inside(pending: string): void {
    const closeAt = pending.indexOf(CLOSE);
    if (closeAt >= 0) {
      this.#emit("reasoning", pending.slice(0, closeAt));
      return this.#after(pending.slice(closeAt + CLOSE.length));
    }
    const tail = pending.slice(Math.max(0, pending.lastIndexOf("<")));
    if (CLOSE.startsWith(tail)) this.#held = tail;
    this.#emit("reasoning", pending.slice(0, pending.length - this.#held.length));
  }

  #after(pending: string): void {
    const text = pending.trimStart();
    this.#place = text ? "text" : "after";
    this.#emit("text", text);
  }
}
