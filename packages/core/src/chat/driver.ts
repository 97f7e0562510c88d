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
import { lineageOf, type PlanRequest, planRun, type RunPlan } from "../agents/index.ts";
import { newId, type Platform } from "../platform/index.ts";
import { callTool, toolCalled } from "../tools/index.ts";
import { Asking } from "./asking.ts";
import { errorOfFailure, errorOfOutcome, INTERRUPTED, statusOf } from "./endings.ts";
import type { Run, RunError, StoredMessage } from "./entities.ts";
import { Feed } from "./feed.ts";
import { recentHistories } from "./history.ts";
import { planRequestOf } from "./settings.ts";
import { type NewRequest, storeStep } from "./store-step.ts";
import { type RunTree, TREE_LIMITS } from "./tree.ts";

export interface Drive {
  run: Run;
  plan: RunPlan;
  /** It ends in the message that starts the run, or where the run began to wait. */
  path: StoredMessage[];
  tree: RunTree;
  /** For a subagent: the plan request of the run that called it. */
  parent?: PlanRequest;
}

export class Driver implements LoopHost {
  readonly feed: Feed;
  readonly tree: RunTree;
  readonly asking: Asking;
  /** The runs of its subagents that have not ended or begun to wait, and when they will have. */
  readonly children = new Map<Driver, Promise<unknown>>();
  planRequest: PlanRequest;
  /** As last stored. */
  run: Run;
  readonly #platform: Platform;
  readonly #path: StoredMessage[];
  readonly #abort = new AbortController();
  /** What the model was given in the current round. */
  #plan: RunPlan;
  #usage: Run["usage"];
  #stoppedBy: RunError | undefined;
  #isRetrying = false;

  constructor({ run, plan, path, tree, parent }: Drive) {
    this.run = run;
    this.tree = tree;
    const start = path.findLastIndex(({ role }) => role === "user");
    this.feed = new Feed(run.conversationId, path.slice(start));
    this.planRequest = planRequestOf({ ...run, parent }, path);
    this.asking = new Asking(run.id, lineageOf(this.planRequest), path, tree.answered);
    this.#platform = plan.platform;
    this.#plan = plan;
    this.#path = path;
    this.#usage = run.usage;
  }

  get stoppedBy(): RunError | undefined {
    return this.#stoppedBy;
  }

  stop(reason: RunError): void {
    this.#stoppedBy ??= reason;
    this.#abort.abort();
    for (const child of this.children.keys()) child.stop(reason);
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
      const maxRounds = (): number => this.#maxRounds();
      const outcome = await runLoop(this, { maxRounds, signal: this.#abort.signal });
      if (outcome.type === "waiting") return await this.#park(outcome.results);
      this.#accept(outcome.reply);
      error = errorOfOutcome(outcome);
      parts = outcome.reply.parts;
    } catch (failure) {
      error = this.#stoppedBy ?? errorOfFailure(failure, log);
      parts = this.feed.draft.parts;
    }

    await Promise.all(this.children.values());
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
    const { parts, requests } = this.asking;
    const waiting = { status: "WAITING", serverId: null } as const;
    await this.#store("tool", [...results, ...parts], waiting, requests);
    this.#rememberPath();
    this.feed.park();
  }

  /** With none left, a subagent is told to answer with what it has. */
  #maxRounds(): number {
    const isSpent = this.run.parentRunId && this.tree.subagentRounds >= TREE_LIMITS.subagentRounds;
    return isSpent ? 0 : this.#plan.agent.maxRounds;
  }

  #rememberPath(): void {
    if (this.run.parentRunId) return;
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
    if (this.run.parentRunId) this.tree.subagentRounds++;
    return this.#store("assistant", reply.parts);
  }

  /** Storing the call has just brought the counters back, so a revoked right holds here. */
  async callTool(call: CallPart): Promise<CallOutcome | "waiting"> {
    const offered = this.#plan.agent.tools;
    const context = {
      ...(await this.#planNow()),
      runId: this.run.id,
      callId: call.id,
      conversationId: this.run.conversationId,
      pins: this.planRequest.conversation?.pins ?? [],
      signal: this.#abort.signal,
      answers: this.asking.answersTo(call),
    };
    const outcome = await callTool(call, offered, context);
    if ("ok" in outcome) return outcome;
    this.asking.add(call, toolCalled(call, offered, context)!, outcome);
    return "waiting";
  }

  async saveResults(results: ResultPart[]): Promise<void> {
    this.asking.forgetAnswers();
    await this.#store("tool", results);
    if (results.some(({ activated }) => activated)) {
      this.planRequest = planRequestOf(this.planRequest, this.#path);
    }
    this.#plan = await this.#planNow();
  }

  #planNow(): Promise<RunPlan> {
    return planRun(this.#platform, this.planRequest);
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
