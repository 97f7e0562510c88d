import type { NamedSettings, ProviderView } from "@cadre/core/models";
import { builder } from "../builder.ts";

export const MANAGES_MODELS = { needs: "model:manage" } as const;

const ModelWire = builder.enumType("ModelWire", {
  description: "Unset, chat completions are used until the provider asks for /responses.",
  values: ["CHAT_COMPLETIONS", "RESPONSES"] as const,
});

const OutputCapField = builder.enumType("OutputCapField", {
  description: "The name under which chat completions get the output cap. Unset, Cadre chooses.",
  values: ["MAX_TOKENS", "MAX_COMPLETION_TOKENS"] as const,
});

export const AdaptationKind = builder.enumType("AdaptationKind", {
  values: {
    USES_RESPONSES: { description: "The provider asked for /responses, so that is used." },
    REASONING_OFF: { description: "The model takes tools only with its reasoning switched off." },
  } as const,
});

export const ModelAdaptation = builder
  .objectRef<ProviderView["adaptations"][number]>("ModelAdaptation")
  .implement({
    authScopes: MANAGES_MODELS,
    fields: (t) => ({
      model: t.exposeString("model"),
      kind: t.expose("kind", { type: AdaptationKind }),
    }),
  });

export const ModelSettings = builder.objectRef<NamedSettings>("ModelSettings").implement({
  description: "What is null is left to the provider.",
  authScopes: MANAGES_MODELS,
  fields: (t) => ({
    model: t.exposeString("model"),
    wire: t.expose("wire", { type: ModelWire, nullable: true }),
    contextWindow: t.exposeInt("contextWindow", { nullable: true }),
    maxOutputTokens: t.exposeInt("maxOutputTokens", { nullable: true }),
    outputCapField: t.expose("outputCapField", { type: OutputCapField, nullable: true }),
    temperature: t.exposeFloat("temperature", { nullable: true }),
    reasoningEffort: t.exposeString("reasoningEffort", { nullable: true }),
    takesImages: t.exposeBoolean("takesImages", { nullable: true }),
    fallsBack: t.exposeBoolean("fallsBack", { nullable: true }),
    extraBody: t.expose("extraBody", { type: "JSON", nullable: true }),
  }),
});

export const ModelSettingsInput = builder.inputType("ModelSettingsInput", {
  description: "Replaces all settings of one model. What is omitted is left to the provider.",
  fields: (t) => ({
    model: t.string({ required: true }),
    wire: t.field({ type: ModelWire }),
    contextWindow: t.int({
      description: "In tokens. Unset, a conversation is compacted once the provider refuses it.",
    }),
    maxOutputTokens: t.int({ description: "Reasoning counts too." }),
    outputCapField: t.field({ type: OutputCapField }),
    temperature: t.float(),
    reasoningEffort: t.string({ description: "The provider's word, such as low or high." }),
    takesImages: t.boolean({ description: "Unset, images are sent unless they are refused." }),
    fallsBack: t.boolean({
      description: "True lets the fallback model answer for agents that chose this one.",
    }),
    extraBody: t.field({ type: "JSON", description: "An object of more fields for each request." }),
  }),
});
