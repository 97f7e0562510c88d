// Drives one run: it gives the loop its rounds, sends calls to the gate and stores each step.
import {
  addUsage,
  type CallOutcome,
  type CallPart,
  type LoopHost,
  type Message,
  type Part,
  type Reply,
  type ResultPart,
  type Round,
  runLoop,
} from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import { type PlanRequest, planRun, type RunPlan } from "../agents/index.ts";
import { newId, type Platform } from "../platform/index.ts";
import { callTool } from "../tools/index.ts";
import { errorOfFailure, errorOfOutcome, INTERRUPTED, statusOf } from "./endings.ts";
import type { Run, RunError, StoredMessage, ToolRequest } from "./entities.ts";
import { shownArguments } from "./events.ts";
import { Feed } from "./feed.ts";
import { recentHistories } from "./history.ts";
import { planRequestOf } from "./settings.ts";
import { type NewRequest, storeStep } from "./store-step.ts";

export class Driver implements LoopHost {
  readonly feed: Feed;
  /** As last stored. */
  run: Run;
  readonly #platform: Platform;
  readonly #path: StoredMessage[];
  readonly #planRequest: PlanRequest;
  readonly #requests: NewRequest[] = [];
  #answered: readonly ToolRequest[];
  readonly #abort = new AbortController();
  /** What the model was given in the current round. */
  #plan: RunPlan;
  #usage: Run["usage"];
  #stoppedBy: RunError | undefined;
  #isRetrying = false;

  /** `answered` are the requests of the calls with which `path` ends, if the run had to wait. */
  constructor(
    run: Run,
    plan: RunPlan,
    path: StoredMessage[],
    answered: readonly ToolRequest[] = [],
  ) {
    this.run = run;
    const start = path.findLastIndex(({ role }) => role === "user");
    this.feed = new Feed(run.conversationId, path.slice(start));
    this.#answered = answered;
    this.#planRequest = planRequestOf(run, path);
    this.#platform = plan.platform;
    this.#plan = plan;
    this.#path = path;
    this.#usage = run.usage;
  }

  stop(reason: RunError): void {
    this.#stoppedBy ??= reason;
    this.#abort.abort();
  }

  /** For when access has changed: a revoked right does not wait for the model to finish. */
  async stopIfRevoked(): Promise<void> {
    await this.#planNow().catch((failure: unknown) => {
      const isRevoked = failure instanceof Refusal && failure.code !== "UNAVAILABLE";
      if (isRevoked) this.stop(errorOfFailure(failure, this.#platform.log));
    });
  }

  /** Resolves when the run has ended, however it ends, or has begun to wait. */
  async drive(): Promise<void> {
    const { log } = this.#platform;
    let error: RunError | null;
    let parts: readonly Part[];
    try {
      const maxRounds = (): number => this.#plan.agent.maxRounds;
      const outcome = await runLoop(this, { maxRounds, signal: this.#abort.signal });
      if (outcome.type === "waiting") return await this.#park(outcome.results);
      this.#accept(outcome.reply);
      error = errorOfOutcome(outcome);
      parts = outcome.reply.parts;
    } catch (failure) {
      error = this.#stoppedBy ?? errorOfFailure(failure, log);
      parts = this.feed.draft.parts;
    }

    try {
      const ending = { status: statusOf(error), error, finishedAt: new Date() };
      await this.#store("assistant", parts, ending);
      this.#rememberPath();
    } catch (failure) {
      // Another server has ended the run, or the next sweep will.
      if (!this.#stoppedBy) log.error({ err: failure }, "A run's end could not be stored");
      error = this.#stoppedBy ?? INTERRUPTED;
    }
    this.feed.end(error);
  }

  async #park(results: readonly ResultPart[]): Promise<void> {
    const asked = this.#requests.map(({ id, call }): Part => ({
      type: "request",
      callId: call.id,
      requestId: id,
    }));
    const waiting = { status: "WAITING", serverId: null } as const;
    await this.#store("tool", [...results, ...asked], waiting, this.#requests);
    this.#rememberPath();
    this.feed.park();
  }

  #rememberPath(): void {
    const history = { ownerId: this.run.userId, path: this.#path };
    recentHistories(this.#platform).set(this.run.conversationId, history);
  }

  messages(): readonly Message[] {
    return this.#path;
  }

  async prepareRound(): Promise<Round> {
    this.#plan = await this.#planNow();
    const { model, agent } = this.#plan;
    return { model, system: agent.systemPrompt, tools: agent.tools };
  }

  onDelta(type: "text" | "reasoning", text: string): void {
    this.#dropCutOffText();
    this.feed.write(type, text);
  }

  onRetry(): void {
    this.#isRetrying = true;
  }

  /** Not before the new attempt has something to show: if it fails too, the old text is kept. */
  #dropCutOffText(): void {
    if (this.#isRetrying) this.feed.retry();
    this.#isRetrying = false;
  }

  saveCalls(reply: Reply): Promise<void> {
    this.#accept(reply);
    return this.#store("assistant", reply.parts);
  }

  /** Storing the call has just brought the counters back, so a revoked right holds here. */
  async callTool(call: CallPart): Promise<CallOutcome | "waiting"> {
    const answers = this.#answered.filter((request) => request.call.id === call.id);
    const context = { ...(await this.#planNow()), answers };
    const outcome = await callTool(call, this.#plan.agent.tools, context);
    if (!("asks" in outcome)) return outcome;

    const { asks: kind, summary } = outcome;
    const shown = { id: call.id, toolName: call.name, arguments: shownArguments(call.arguments) };
    this.#requests.push({ id: newId(), kind, call: { ...shown, summary } });
    return "waiting";
  }

  async saveResults(results: ResultPart[]): Promise<void> {
    this.#answered = [];
    await this.#store("tool", results);
    this.#plan = await this.#planNow();
  }

  #planNow(): Promise<RunPlan> {
    return planRun(this.#platform, this.#planRequest);
  }

  #accept({ usage }: Reply): void {
    this.#dropCutOffText();
    this.#usage = addUsage(this.#usage, usage);
  }

  /** With no parts it stores only the run. */
  async #store(
    role: Message["role"],
    parts: readonly Part[],
    ending?: Partial<Run>,
    requests: readonly NewRequest[] = [],
  ): Promise<void> {
    const run = { ...this.run, ...describePlan(this.#plan), usage: this.#usage, ...ending };
    const message: StoredMessage = {
      id: newId(),
      runId: run.id,
      attempt: this.feed.draft.attempt,
      role,
      parts,
      model: role === "assistant" ? this.#plan.model.id : null,
      createdAt: new Date(),
    };
    const place = { parentId: this.#path.at(-1)!.id, position: this.feed.messages.length };
    const added = parts.length > 0 ? { message, ...place, requests } : undefined;

    if (!(await storeStep(this.#platform, run, added, this.#abort.signal))) {
      this.stop(INTERRUPTED);
      throw new Error("The run was taken from this server.");
    }
    this.run = run;
    if (added) {
      this.#path.push(message);
      this.feed.add(message);
    }
  }
}

export function describePlan({
  modelView,
  promptHash,
}: RunPlan): Pick<Run, "model" | "rehearsal" | "promptHash"> {
  return { model: modelView.name, rehearsal: modelView.rehearsal, promptHash };
}
