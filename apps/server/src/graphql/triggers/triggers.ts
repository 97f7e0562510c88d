import { invoke } from "@cadre/core/platform";
import {
  runTriggerTest,
  TRIGGER_OUTCOMES,
  type TriggerProgress as Progress,
  type TriggerRate as Rate,
  type TriggerScore as Score,
  type TriggerTrial as Trial,
} from "@cadre/core/triggers";
import { builder } from "../builder.ts";
import { Model } from "../models/models.ts";
import { TriggerCaseInput } from "../skills/parts.ts";

const TESTS = { needs: runTriggerTest.permission };

const TriggerOutcome = builder.enumType("TriggerOutcome", {
  description: "PICKED: the reply called expand_skill for the skill. FAILED: there was no reply.",
  values: TRIGGER_OUTCOMES,
});

const TriggerTrial = builder.objectRef<Trial>("TriggerTrial").implement({
  description: "One model call.",
  authScopes: TESTS,
  fields: (t) => ({
    caseIndex: t.exposeInt("caseIndex"),
    descriptionIndex: t.exposeInt("descriptionIndex"),
    outcome: t.expose("outcome", { type: TriggerOutcome }),
    otherSkills: t.exposeStringList("otherSkills", {
      description: "The rivals that the reply picked, by the names that the model saw.",
    }),
    problem: t.exposeString("problem", { nullable: true, description: "Why it FAILED." }),
  }),
});

const TriggerRate = builder.objectRef<Rate>("TriggerRate").implement({
  authScopes: TESTS,
  fields: (t) => ({
    picked: t.exposeInt("picked"),
    answered: t.exposeInt("answered", { description: "The trials that did not fail." }),
  }),
});

const TriggerScore = builder.objectRef<Score>("TriggerScore").implement({
  authScopes: TESTS,
  fields: (t) => ({
    shouldPick: t.expose("shouldPick", { type: TriggerRate }),
    shouldNotPick: t.expose("shouldNotPick", { type: TriggerRate }),
    failed: t.exposeInt("failed"),
  }),
});

const TriggerProgress = builder.objectRef<Progress>("TriggerProgress").implement({
  authScopes: TESTS,
  fields: (t) => ({
    model: t.expose("model", { type: Model }),
    rivalCount: t.exposeInt("rivalCount", { description: "Other skills described beside it." }),
    describedInRuns: t.exposeBoolean("describedInRuns", {
      description: "False if a real run would not list the skill for the model, as the test does.",
    }),
    total: t.exposeInt("total"),
    done: t.exposeInt("done"),
    scores: t.expose("scores", { type: [TriggerScore], description: "So far, by description." }),
    trial: t.expose("trial", {
      type: TriggerTrial,
      nullable: true,
      description: "The one that has just ended. Null in the first event.",
    }),
  }),
});

const TriggerTestInput = builder.inputType("TriggerTestInput", {
  fields: (t) => ({
    skillId: t.id({ required: true }),
    cases: t.field({ type: [TriggerCaseInput], description: "Omitted means the saved ones." }),
    descriptions: t.stringList({ description: "One or two. Omitted means the saved one." }),
    repeats: t.int({ description: "From 1 to 5 calls for each case and description." }),
    model: t.string({ description: "Omitted means the agent's model, or the default one." }),
    agentId: t.id({
      description: "Whose prompt, tools and skills to use. Omitted means those of a new agent.",
    }),
  }),
});

builder.subscriptionField("triggerTest", (t) =>
  t.field({
    type: TriggerProgress,
    description:
      "Asks a model each request, and runs no tool. Closing it, or starting another, ends the calls.",
    args: { input: t.arg({ type: TriggerTestInput, required: true }) },
    authScopes: TESTS,
    subscribe: (_root, { input }, { caller }) => invoke(runTriggerTest, { ...input }, caller),
    resolve: (event) => event as Progress,
  }),
);
