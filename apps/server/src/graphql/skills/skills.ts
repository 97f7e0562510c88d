import type { Seen } from "@cadre/core/sharing";
import {
  createSkill,
  getSkill,
  getSkills,
  listSkills,
  previewSkill,
  renderSkill,
  type Skill as SkillRow,
  type SkillPreview as SkillPreviewView,
  updateSkill,
} from "@cadre/core/skills";
import { ENFORCEMENTS, notFound, type SkillParameter as SkillParameterView } from "@cadre/rules";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { connectionOf, ID_ARGS, LIST_ARGS, listing } from "../connections.ts";
import { batched } from "../context.ts";
import { Shareable, Visibility } from "../sharing/shareable.ts";

/** A template or a schema may use up its whole budget each time. */
const RENDERS = { cost: 4_000 };

type ListedSkill = Omit<Seen<SkillRow>, "promptTemplate"> & { promptTemplate?: string };

const loadSkill = batched(getSkills);

const Enforcement = builder.enumType("Enforcement", {
  description: "STRICT leaves a skill out of a run that lacks one of its required tools.",
  values: ENFORCEMENTS,
});

const SkillParameter = builder.objectRef<SkillParameterView>("SkillParameter").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    name: t.exposeString("name"),
    required: t.exposeBoolean("required"),
    type: t.exposeString("type", { nullable: true, description: "From configSchema." }),
    description: t.exposeString("description", { nullable: true }),
  }),
});

const Skill = builder.objectRef<ListedSkill>("Skill").implement({
  description: "Instructions that an agent expands when their description fits the request.",
  interfaces: [Shareable],
  authScopes: SIGNED_IN,
  fields: (t) => ({
    promptTemplate: t.string({
      extensions: { cost: 400 },
      async resolve({ id, promptTemplate }, _args, context) {
        const template = promptTemplate ?? (await loadSkill(context, id))?.promptTemplate;
        if (template === undefined) throw notFound("skill");
        return template;
      },
    }),
    parameters: t.expose("parameters", { type: [SkillParameter] }),
    requiredTools: t.exposeStringList("requiredTools"),
    enforcement: t.expose("enforcement", { type: Enforcement }),
    configSchema: t.expose("configSchema", { type: "JSON", nullable: true }),
    defaultConfig: t.expose("defaultConfig", { type: "JSON", nullable: true }),
  }),
});

const SkillConnection = connectionOf(Skill);

const SkillPreview = builder.objectRef<SkillPreviewView>("SkillPreview").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    parameters: t.expose("parameters", { type: [SkillParameter] }),
    text: t.exposeString("text", { nullable: true, description: "Null when there is a problem." }),
    problem: t.exposeString("problem", {
      nullable: true,
      description: "A syntax error with its line and column, or a missing or wrong value.",
    }),
    problemField: t.exposeString("problemField", {
      nullable: true,
      description: "promptTemplate, configSchema, defaultConfig or vars.",
    }),
  }),
});

const CONFIG_SCHEMA = {
  type: "JSON",
  description: "A JSON Schema, draft-07 or 2020-12, for the parameters.",
} as const;
const DEFAULT_CONFIG = { type: "JSON", description: "Values for parameters not given." } as const;

const CreateSkillInput = builder.inputType("CreateSkillInput", {
  fields: (t) => ({
    name: t.string({
      required: true,
      description: "Up to 64 letters, digits, spaces, dots, hyphens and underscores.",
    }),
    description: t.string({ required: true, description: "What it does and when to use it." }),
    promptTemplate: t.string({ required: true }),
    visibility: t.field({ type: Visibility, description: "Omitted means PRIVATE." }),
    requiredTools: t.stringList(),
    enforcement: t.field({ type: Enforcement }),
    configSchema: t.field(CONFIG_SCHEMA),
    defaultConfig: t.field(DEFAULT_CONFIG),
  }),
});

const UpdateSkillInput = builder.inputType("UpdateSkillInput", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    id: t.id({ required: true }),
    baseRevision: t.int({ description: "The revision that the editor started from." }),
    name: t.string(),
    description: t.string(),
    promptTemplate: t.string(),
    requiredTools: t.stringList(),
    enforcement: t.field({ type: Enforcement }),
    configSchema: t.field(CONFIG_SCHEMA),
    defaultConfig: t.field(DEFAULT_CONFIG),
  }),
});

const PreviewSkillInput = builder.inputType("PreviewSkillInput", {
  fields: (t) => ({
    promptTemplate: t.string({ required: true }),
    configSchema: t.field(CONFIG_SCHEMA),
    defaultConfig: t.field(DEFAULT_CONFIG),
    vars: t.field({ type: "JSON" }),
  }),
});

builder.queryFields((t) => ({
  skill: t.field({ type: Skill, nullable: true, args: ID_ARGS, ...calling(getSkill) }),
  skills: t.field({
    type: SkillConnection,
    description: "Those that the caller may see, by name.",
    args: LIST_ARGS,
    ...listing(listSkills),
  }),
  renderSkill: t.string({
    description: "What expand_skill would hand the model.",
    args: { ...ID_ARGS, vars: t.arg({ type: "JSON" }) },
    extensions: RENDERS,
    ...calling(renderSkill),
  }),
  previewSkill: t.field({
    type: SkillPreview,
    description: "Renders a skill that has not been saved.",
    args: { input: t.arg({ type: PreviewSkillInput, required: true }) },
    extensions: RENDERS,
    ...calling(previewSkill),
  }),
}));

builder.mutationFields((t) => ({
  createSkill: t.field({
    type: Skill,
    args: { input: t.arg({ type: CreateSkillInput, required: true }) },
    extensions: RENDERS,
    ...calling(createSkill),
  }),
  updateSkill: t.field({
    type: Skill,
    args: { input: t.arg({ type: UpdateSkillInput, required: true }) },
    extensions: RENDERS,
    ...calling(updateSkill),
  }),
}));
