import type { EffectiveView, MissingToolsView, OmissionView } from "@cadre/core/agents";
import { OMISSION_REASONS } from "@cadre/rules";
import { builder, SIGNED_IN } from "../builder.ts";
import { Reference } from "./context.ts";

const OmissionReason = builder.enumType("OmissionReason", { values: OMISSION_REASONS });

const Omission = builder.objectRef<OmissionView>("Omission").implement({
  description: "Something that the context asks for and the run does not get.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    reference: t.expose("reference", { type: Reference }),
    reason: t.expose("reason", { type: OmissionReason }),
    detail: t.exposeString("detail", { nullable: true }),
  }),
});

const MissingTools = builder.objectRef<MissingToolsView>("MissingTools").implement({
  description: "The required tools of one skill that a run lacks.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    skill: t.expose("skill", { type: Reference }),
    tools: t.exposeStringList("tools"),
    leftOut: t.exposeBoolean("leftOut", { description: "True when the skill is strict." }),
  }),
});

export const EffectiveAgent = builder.objectRef<EffectiveView>("EffectiveAgent").implement({
  description: "What one person's run gets.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    problem: t.exposeString("problem", {
      nullable: true,
      description: "Why this person could not start a run now.",
    }),
    systemPrompt: t.exposeString("systemPrompt", {
      nullable: true,
      description: "Null for someone who may only use the agent. Hidden skills are left out of it.",
    }),
    tools: t.expose("tools", { type: [Reference] }),
    skills: t.expose("skills", { type: [Reference] }),
    hiddenSkillCount: t.exposeInt("hiddenSkillCount", {
      description: "How many more skills the run gets that the viewer may not see.",
    }),
    undescribedSkillCount: t.exposeInt("undescribedSkillCount", {
      description:
        'How many skills from "all" do not fit into the prompt. They expand by name only.',
    }),
    missingTools: t.expose("missingTools", {
      type: [MissingTools],
      description: "Of the skills that the viewer may see.",
    }),
    omissions: t.expose("omissions", {
      type: [Omission],
      description: "Empty for someone who may only use the agent.",
    }),
    hiddenOmissionCount: t.exposeInt("hiddenOmissionCount", {
      description: "How many more are left out that the viewer may not see.",
    }),
  }),
});
