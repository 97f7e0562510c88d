import {
  createSkill,
  getSkill,
  getSkillFile,
  getSkills,
  type HeavyField,
  type ListedSkill,
  listSkillCategories,
  listSkills,
  type SkillFileContent as SkillFileContentView,
  type Skill as SkillRow,
  updateSkill,
} from "@cadre/core/skills";
import { notFound } from "@cadre/rules";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { connectionOf, ID_ARGS, LIST_ARGS, listing } from "../connections.ts";
import { batched, type Context } from "../context.ts";
import { Shareable, Visibility } from "../sharing/shareable.ts";
import {
  Enforcement,
  optionalFields,
  RENDERS,
  SkillFile,
  SkillFormat,
  SkillParameter,
  SkillResource,
  TriggerCase,
} from "./parts.ts";

type AnySkill = ListedSkill & Partial<Pick<SkillRow, HeavyField>>;

const loadSkill = batched(getSkills);

/** A page of skills comes without these fields, which are then read for the whole page at once. */
function heavy<Field extends HeavyField>(field: Field) {
  return {
    extensions: { cost: 400 },
    async resolve(skill: AnySkill, _args: object, context: Context): Promise<SkillRow[Field]> {
      const whole = skill.promptTemplate === undefined ? await loadSkill(context, skill.id) : skill;
      if (!whole) throw notFound("skill");
      return (whole as SkillRow)[field];
    },
  };
}

export const Skill = builder.objectRef<AnySkill>("Skill").implement({
  description: "Instructions that an agent expands when their description fits the request.",
  interfaces: [Shareable],
  authScopes: SIGNED_IN,
  fields: (t) => ({
    displayName: t.exposeString("displayName", { description: "Empty when the name will do." }),
    category: t.exposeString("category"),
    promptTemplate: t.string(heavy("promptTemplate")),
    format: t.expose("format", { type: SkillFormat }),
    parameters: t.expose("parameters", { type: [SkillParameter] }),
    requiredTools: t.exposeStringList("requiredTools"),
    enforcement: t.expose("enforcement", { type: Enforcement }),
    configSchema: t.expose("configSchema", { type: "JSON", nullable: true }),
    defaultConfig: t.expose("defaultConfig", { type: "JSON", nullable: true }),
    resources: t.field({ type: [SkillResource], ...heavy("resources") }),
    files: t.field({ type: [SkillFile], ...heavy("files") }),
    resourceCount: t.exposeInt("resourceCount", { description: "Bundled files included." }),
    modelInvocable: t.exposeBoolean("modelInvocable", {
      description: "False: a model gets it only when it is pinned or preloaded.",
    }),
    userInvocable: t.exposeBoolean("userInvocable", { description: "False: it cannot be pinned." }),
    frontMatter: t.field({
      type: "JSON",
      nullable: true,
      description: "The other keys of an imported SKILL.md. Nothing acts on them.",
      ...heavy("frontMatter"),
    }),
    triggerCases: t.field({ type: [TriggerCase], ...heavy("triggerCases") }),
  }),
});

export const SkillConnection = connectionOf(Skill);

const SkillFileContent = builder.objectRef<SkillFileContentView>("SkillFileContent").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    text: t.exposeString("text", { nullable: true, description: "Null for a binary file." }),
    base64: t.string({ resolve: ({ bytes }) => bytes.toString("base64") }),
  }),
});

const CreateSkillInput = builder.inputType("CreateSkillInput", {
  fields: (t) => ({
    name: t.string({
      required: true,
      description: "Up to 64 letters, digits, spaces, dots, hyphens and underscores.",
    }),
    description: t.string({ required: true, description: "What it does and when to use it." }),
    promptTemplate: t.string({ required: true }),
    visibility: t.field({ type: Visibility, description: "Omitted means PRIVATE." }),
    ...optionalFields(t),
  }),
});

const UpdateSkillInput = builder.inputType("UpdateSkillInput", {
  description: "An omitted field keeps its value. A list is replaced whole.",
  fields: (t) => ({
    id: t.id({ required: true }),
    baseRevision: t.int({ description: "The revision that the editor started from." }),
    name: t.string(),
    description: t.string(),
    promptTemplate: t.string(),
    ...optionalFields(t),
  }),
});

builder.queryFields((t) => ({
  skill: t.field({ type: Skill, nullable: true, args: ID_ARGS, ...calling(getSkill) }),
  skills: t.field({
    type: SkillConnection,
    description: "Those that the caller may see, by name.",
    args: {
      ...LIST_ARGS,
      category: t.arg.string(),
      visibility: t.arg({ type: Visibility }),
      enabled: t.arg.boolean(),
      enforcement: t.arg({ type: Enforcement }),
      mine: t.arg.boolean({ description: "True lists the caller's own, and false the others." }),
    },
    ...listing(listSkills),
  }),
  skillCategories: t.stringList({
    description: "Of the skills that the caller may see.",
    ...calling(listSkillCategories),
  }),
  skillFile: t.field({
    type: SkillFileContent,
    args: { ...ID_ARGS, hash: t.arg.string({ required: true }) },
    extensions: RENDERS,
    ...calling(getSkillFile),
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
