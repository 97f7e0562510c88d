import type { LeftOutTool, ToolSpec } from "../model.ts";
import type { WireFormat } from "./format.ts";
import { wireName } from "./tool-names.ts";
import { UnfitSchema, wireSchema } from "./tool-schemas.ts";

/** OpenAI refuses a request with more. */
const MAX_TOOLS = 128;

export interface Offer {
  /** JSON objects with commas between them. */
  json: string;
  /** Each tool's own name, by the one that the model knows. */
  names: ReadonlyMap<string, string>;
  leftOut: readonly LeftOutTool[];
}

/** One bad tool would have the whole request refused, so it is left out. */
export class ToolWriter {
  readonly #format: WireFormat;
  readonly #plain: boolean;
  readonly #offers = new WeakMap<readonly ToolSpec[], Offer>();
  readonly #written = new WeakMap<ToolSpec, string | UnfitSchema>();

  constructor(format: WireFormat, plain: boolean) {
    this.#format = format;
    this.#plain = plain;
  }

  offer(tools: readonly ToolSpec[]): Offer {
    let offer = this.#offers.get(tools);
    if (!offer) this.#offers.set(tools, (offer = this.#newOffer(tools)));
    return offer;
  }

  #newOffer(tools: readonly ToolSpec[]): Offer {
    const entries: string[] = [];
    const names = new Map<string, string>();
    const leftOut: LeftOutTool[] = [];
    for (const tool of tools) {
      const name = wireName(tool.name);
      const leaveOut = (reason: string): number => leftOut.push({ name: tool.name, reason });
      const written = this.#written.get(tool) ?? this.#write(tool, name);
      this.#written.set(tool, written);
      if (typeof written !== "string") leaveOut(written.message);
      else if (names.has(name)) leaveOut("Another tool has its name.");
      else if (names.size === MAX_TOOLS) leaveOut(`A request holds at most ${MAX_TOOLS} tools.`);
      else {
        names.set(name, tool.name);
        entries.push(written);
      }
    }
    return { json: entries.join(","), names, leftOut };
  }

  #write(tool: ToolSpec, name: string): string | UnfitSchema {
    try {
      const parameters = wireSchema(tool.parameters, this.#plain);
      const description = tool.description.toWellFormed();
      return JSON.stringify(this.#format.tool({ name, description, parameters }));
    } catch (error) {
      if (error instanceof UnfitSchema) return error;
      throw error;
    }
  }
}
