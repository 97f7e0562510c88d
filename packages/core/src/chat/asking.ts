// The requests of one run's latest calls: those that were answered, and those about to be made.
import type { CallPart, Message, RequestPart } from "@cadre/agent-loop";
import { toolId } from "@cadre/rules";
import { newId } from "../platform/index.ts";
import type { Tool, Waiting } from "../tools/index.ts";
import type { ToolRequest } from "./entities.ts";
import { shownArguments } from "./events.ts";
import type { NewRequest } from "./store-step.ts";

export class Asking {
  /** The run's own. Those of its subagents are stored already. */
  readonly requests: NewRequest[] = [];
  readonly parts: RequestPart[] = [];
  readonly #runId: string;
  readonly #lineage: readonly string[];
  #answered: readonly ToolRequest[];
  #waitedCallIds: readonly string[];

  constructor(
    runId: string,
    lineage: readonly string[],
    path: readonly Message[],
    ofTree: readonly ToolRequest[] = [],
  ) {
    this.#runId = runId;
    this.#lineage = lineage;
    const sinceReply = path.slice(path.findLastIndex(({ role }) => role !== "tool") + 1);
    const made = sinceReply.flatMap(({ parts }) => parts.filter((part) => part.type === "request"));
    const ids = made.map(({ requestId }) => requestId);
    this.#waitedCallIds = made.map(({ callId }) => callId);
    this.#answered = ofTree.filter(({ id, call }) => call.runId === runId && ids.includes(id));
  }

  answersTo({ id }: CallPart): ToolRequest[] {
    return this.#answered.filter(({ call }) => call.id === id);
  }

  /** For a request of its own, or of its subagent's. */
  hasWaited(callId: string): boolean {
    return this.#waitedCallIds.includes(callId);
  }

  /** An answer is for one call, and never for a later one that happens to have its id. */
  forgetAnswers(): void {
    this.#answered = [];
    this.#waitedCallIds = [];
  }

  add(call: CallPart, tool: Tool, waiting: Waiting): void {
    const ids = "asks" in waiting ? [this.#ask(call, tool, waiting)] : waiting.waitsFor;
    for (const requestId of ids) this.parts.push({ type: "request", callId: call.id, requestId });
  }

  #ask(
    call: CallPart,
    tool: Tool,
    { asks: kind, ...details }: Extract<Waiting, { asks: unknown }>,
  ): string {
    const id = newId();
    this.requests.push({
      id,
      kind,
      call: {
        ...details,
        id: call.id,
        runId: this.#runId,
        lineage: this.#lineage,
        toolId: toolId(tool),
        toolName: tool.name,
        arguments: shownArguments(call.arguments),
        canAlways: kind === "APPROVAL" && tool.asks !== "always",
      },
    });
    return id;
  }
}
