import { invoke } from "@cadre/core/platform";
import { type Rendering, renderSkill } from "@cadre/core/skills";
import { builder, SIGNED_IN } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";
import { renderedFields, RENDERS, SkillParameter } from "./parts.ts";

const SkillPreview = builder.objectRef<Rendering>("SkillPreview").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    parameters: t.expose("parameters", { type: [SkillParameter] }),
    text: t.exposeString("text", { nullable: true, description: "Null when there is a problem." }),
    problem: t.string({
      nullable: true,
      description: "A syntax error with its line and column, or a missing or wrong value.",
      resolve: ({ problem }) => problem?.message,
    }),
    problemField: t.string({
      nullable: true,
      description: "promptTemplate, configSchema, defaultConfig, resources, files or vars.",
      resolve: ({ problem }) => problem?.details.field!.split(".")[0],
    }),
    problemLine: t.int({
      nullable: true,
      description: "In the template, from 1.",
      resolve: ({ problem }) => problem?.details.line as number | undefined,
    }),
    problemColumn: t.int({
      nullable: true,
      resolve: ({ problem }) => problem?.details.column as number | undefined,
    }),
  }),
});

const PreviewSkillInput = builder.inputType("PreviewSkillInput", {
  fields: (t) => ({
    id: t.id({
      description: "The saved skill whose files the draft has, unless it gives `files`.",
    }),
    promptTemplate: t.string({ required: true }),
    ...renderedFields(t),
    vars: t.field({ type: "JSON" }),
  }),
});

const RENDERING = { authScopes: { needs: renderSkill.permission }, extensions: RENDERS };

builder.queryFields((t) => ({
  renderSkill: t.string({
    description: "What expand_skill would hand the model.",
    args: { ...ID_ARGS, vars: t.arg({ type: "JSON" }) },
    ...RENDERING,
    async resolve(_root, args, { caller }) {
      const { text, problem } = await invoke(renderSkill, args, caller);
      if (problem) throw problem;
      return text!;
    },
  }),
  previewSkill: t.field({
    type: SkillPreview,
    description: "renderSkill for a draft, with a problem as an answer and not an error.",
    args: { input: t.arg({ type: PreviewSkillInput, required: true }) },
    ...RENDERING,
    resolve: (_root, { input: { id, vars, ...draft } }, { caller }) =>
      invoke(renderSkill, { id, vars, draft }, caller),
  }),
}));
