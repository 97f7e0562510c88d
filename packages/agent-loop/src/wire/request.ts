// Writes a request's body as text, from pieces that are each serialised once. What changes least
// comes first, so a request begins with the same bytes as the one before it.
import type { ModelRequest } from "../model.ts";
import { type Attachments, NO_ATTACHMENTS } from "./attachments.ts";
import { chatFormat } from "./chat/format.ts";
import type { WireFormat } from "./format.ts";
import { HistoryWriter } from "./history.ts";
import { cacheKeyOf, markLastEntry } from "./prompt-cache.ts";
import { formatOf, type Quirks } from "./quirks.ts";
import type { ModelOptions } from "./settings.ts";
import { ToolWriter } from "./tools.ts";
import { isAtOpenAi, needsCacheMarks, needsPlainSchemas } from "./vendors.ts";

export class RequestWriter {
  readonly quirks: Quirks;
  readonly format: WireFormat;
  readonly tools: ToolWriter;
  readonly #heads: { withTools: string; withoutTools: string };
  readonly #history: HistoryWriter;
  readonly #marksCache: boolean;
  readonly #namesCache: boolean;

  constructor(model: ModelOptions, quirks: Quirks) {
    const format = formatOf(model, quirks);
    const head = (hasTools: boolean): string => {
      const fields = { ...format.fields(model, quirks, hasTools), ...model.extraBody };
      return JSON.stringify({ model: model.name, stream: true, ...fields }).slice(0, -1);
    };
    this.quirks = quirks;
    this.format = format;
    this.tools = new ToolWriter(format, needsPlainSchemas(model));
    this.#heads = { withTools: head(true), withoutTools: head(false) };
    this.#history = new HistoryWriter(model.id, format, quirks);
    this.#marksCache = format === chatFormat && needsCacheMarks(model);
    this.#namesCache = isAtOpenAi(model) && !model.extraBody?.["prompt_cache_key"];
  }

  write(request: ModelRequest, attachments: Attachments = NO_ATTACHMENTS): string {
    const { json: tools } = this.tools.offer(request.tools);
    let head = tools ? `${this.#heads.withTools},"tools":[${tools}]` : this.#heads.withoutTools;
    if (this.#namesCache) head += `,"prompt_cache_key":"${cacheKeyOf(request)}"`;

    let system = request.system && JSON.stringify(systemEntry(request.system));
    let history = this.#history.write(request, attachments);
    if (this.#marksCache) [system, history] = [markLastEntry(system), markLastEntry(history)];
    const entries = system ? system + history : history.slice(1);
    return `${head},"${this.format.listField}":[${entries}]}`;
  }
}

function systemEntry(system: string): object {
  return { role: "system", content: system.toWellFormed() };
}
