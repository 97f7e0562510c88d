import {
  type AiSettingsView,
  getAiSettings,
  listModelViews,
  type ModelView,
  updateAiSettings,
} from "@cadre/core/models";
import { builder, calling, SIGNED_IN } from "../builder.ts";

export const Model = builder.objectRef<ModelView>("Model").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    reference: t.exposeString("reference", { description: "provider-name/model-name" }),
    name: t.exposeString("name"),
    providerName: t.exposeString("providerName"),
    rehearsal: t.exposeBoolean("rehearsal", {
      description: "True for Rehearsal, which is not an AI.",
    }),
  }),
});

const AiSettings = builder.objectRef<AiSettingsView>("AiSettings").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    enabled: t.exposeBoolean("enabled", { description: "While false, no model is called." }),
    skillExpansion: t.exposeBoolean("skillExpansion", {
      description: "While false, runs get skills' descriptions but no instructions or resources.",
    }),
    defaultModel: t.expose("defaultModel", { type: Model }),
    fallbackModel: t.expose("fallbackModel", {
      type: Model,
      nullable: true,
      description:
        "Stands in for a failing model, if the agent follows the default or the model has `fallsBack`.",
    }),
    embeddingModel: t.exposeString("embeddingModel", {
      nullable: true,
      description:
        "provider-name/model-name. With one, skills and tools are also found by meaning.",
    }),
  }),
});

const UpdateAiSettingsInput = builder.inputType("UpdateAiSettingsInput", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    enabled: t.boolean(),
    skillExpansion: t.boolean(),
    defaultModel: t.string({ description: "provider-name/model-name" }),
    fallbackModel: t.string({ description: "provider-name/model-name, or null for none." }),
    embeddingModel: t.string({
      description: "provider-name/model-name, or null for none. The provider need not list it.",
    }),
  }),
});

builder.queryFields((t) => ({
  models: t.field({
    type: [Model],
    description: "Every model that an agent can choose.",
    ...calling(listModelViews),
  }),
  aiSettings: t.field({ type: AiSettings, ...calling(getAiSettings) }),
}));

builder.mutationField("updateAiSettings", (t) =>
  t.field({
    type: AiSettings,
    args: { input: t.arg({ type: UpdateAiSettingsInput, required: true }) },
    ...calling(updateAiSettings),
  }),
);
