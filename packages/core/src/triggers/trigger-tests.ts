// How often a model picks a skill, for each of its candidate descriptions. Nothing is stored.
import { badInput, Refusal, type TriggerCase } from "@cadre/rules";
import { Type } from "typebox";
import { whileAllowed } from "../access/index.ts";
import { ModelReference, type ModelView } from "../models/index.ts";
import { type Call, Id, Input, Maybe, operation } from "../platform/index.ts";
import { SKILL_FIELDS } from "../skills/index.ts";
import { addToScore, NO_SCORE, type TriggerScore } from "./scores.ts";
import { requireModels, requireTestable, type Stage, setStage } from "./stage.ts";
import { type TriggerTrial, tryRequest } from "./trial.ts";
import { takeTurn } from "./turns.ts";

const MAX_DESCRIPTIONS = 2;
const MAX_REPEATS = 5;
const CALLS_AT_ONCE = 4;
const MAX_FAILURES_IN_A_ROW = 8;
const OVERTAKEN = "You started another trigger test, so this one ended.";

const TestInput = Input({
  skillId: Id,
  cases: Maybe(SKILL_FIELDS.triggerCases),
  descriptions: Maybe(
    Type.Array(SKILL_FIELDS.description, { minItems: 1, maxItems: MAX_DESCRIPTIONS }),
  ),
  repeats: Maybe(Type.Integer({ minimum: 1, maximum: MAX_REPEATS })),
  model: Maybe(ModelReference),
  agentId: Maybe(Id),
});

export interface TriggerProgress extends Pick<Stage, "rivalCount" | "describedInRuns"> {
  model: ModelView;
  total: number;
  done: number;
  scores: TriggerScore[];
  /** The one that has just ended. The first event has none. */
  trial?: TriggerTrial;
}

interface Plan extends Stage {
  cases: TriggerCase[];
  repeats: number;
}

export const runTriggerTest = operation({
  name: "skill.testTriggers",
  input: TestInput,
  permission: "chat:use",
  effect: "read",
  async run(input, call) {
    const subjects = await requireTestable(call.platform, call.actor, input);
    const cases = input.cases ?? subjects.skill.triggerCases;
    if (cases.length === 0) throw badInput("cases", "Give at least one request to test.");
    const descriptions = input.descriptions ?? [subjects.skill.description];
    const stage = await setStage(call, subjects, descriptions, input.model);

    const stopping = new AbortController();
    const events = progressOf(call, { ...stage, cases, repeats: input.repeats ?? 1 }, stopping);
    const source = {
      next: () => events.next(),
      return() {
        // A generator would not hear of it until a model had answered.
        stopping.abort();
        return events.return();
      },
    };
    return whileAllowed(call, "chat:use", source, (actor) =>
      requireTestable(call.platform, actor, input),
    );
  },
});

async function* progressOf(
  { platform, actor }: Call,
  plan: Plan,
  stopping: AbortController,
): AsyncGenerator<TriggerProgress, void> {
  const { model, agents, cases, skillId, rivalCount, describedInRuns } = plan;
  const { signal } = stopping;
  using ending = new DisposableStack();
  ending.defer(() => stopping.abort());
  const giveWay = (): void => stopping.abort(new Refusal("CONFLICT", OVERTAKEN));
  ending.use(await takeTurn(platform, actor.id, giveWay));

  // The descriptions take turns, so that a test that is stopped early still compares them fairly.
  const round = cases.flatMap(({ request }, caseIndex) =>
    agents.map((agent, descriptionIndex) => async (): Promise<TriggerTrial> => {
      const models = await requireModels(platform);
      const client = models.connect(models.require(model.reference, "model"));
      signal.throwIfAborted();
      const verdict = await tryRequest({ model: client, agent, skillId, request, signal });
      return { ...verdict, caseIndex, descriptionIndex };
    }),
  );
  const trials = Array.from({ length: plan.repeats }, () => round).flat();

  const scores = agents.map(() => NO_SCORE);
  const constant = { model, rivalCount, describedInRuns, total: trials.length };
  let done = 0;
  let failuresInARow = 0;
  try {
    yield { ...constant, done, scores: [...scores] };
    for await (const trial of asTheyEnd(trials)) {
      const { caseIndex, descriptionIndex: side, problem } = trial;
      scores[side] = addToScore(scores[side]!, cases[caseIndex]!.shouldPick, trial);
      yield { ...constant, done: ++done, scores: [...scores], trial };

      failuresInARow = problem ? failuresInARow + 1 : 0;
      if (failuresInARow === MAX_FAILURES_IN_A_ROW && done < trials.length) {
        const cause = `The test ended after ${failuresInARow} failed calls in a row.`;
        throw new Refusal("UNAVAILABLE", `${cause} ${problem}`);
      }
    }
  } catch (error) {
    const wasClosed = signal.aborted && !(signal.reason instanceof Refusal);
    if (!wasClosed) throw error;
  }
}

/** Starts a task only while its results are being read. */
async function* asTheyEnd<Result>(tasks: (() => Promise<Result>)[]): AsyncGenerator<Result> {
  const waiting = tasks.entries();
  const running = new Map<number, Promise<[number, Result]>>();
  for (;;) {
    for (const [index, task] of waiting.take(CALLS_AT_ONCE - running.size)) {
      running.set(
        index,
        task().then((result) => [index, result]),
      );
    }
    if (running.size === 0) return;
    const [index, result] = await Promise.race(running.values());
    running.delete(index);
    yield result;
  }
}
