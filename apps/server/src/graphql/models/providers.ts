import {
  type ConnectionTest as ConnectionTestView,
  createProvider,
  deleteProvider,
  listProviderModels,
  listProviders,
  PROVIDER_PRESETS,
  type ProviderPreset as ProviderPresetView,
  type ProviderView,
  testEmbeddingModel,
  testProvider,
  updateProvider,
} from "@cadre/core/models";
import { invoke } from "@cadre/core/platform";
import { builder, calling } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";
import {
  AdaptationKind,
  MANAGES_MODELS,
  ModelAdaptation,
  ModelSettings,
  ModelSettingsInput,
} from "./model-settings.ts";

const Provider = builder.objectRef<ProviderView>("Provider").implement({
  description: "An OpenAI-compatible endpoint. Its key is never returned.",
  authScopes: MANAGES_MODELS,
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    baseUrl: t.exposeString("baseUrl", { nullable: true, description: "Null for Rehearsal." }),
    hasApiKey: t.exposeBoolean("hasApiKey"),
    rehearsal: t.exposeBoolean("rehearsal", {
      description: "The built-in provider that is not an AI. It cannot be changed or deleted.",
    }),
    models: t.exposeStringList("models"),
    settings: t.expose("settings", {
      type: [ModelSettings],
      description: "Of models that have any.",
    }),
    adaptations: t.expose("adaptations", {
      type: [ModelAdaptation],
      description: "What this server has learnt from the provider's refusals since it started.",
    }),
  }),
});

const ProviderPreset = builder.objectRef<ProviderPresetView>("ProviderPreset").implement({
  authScopes: MANAGES_MODELS,
  fields: (t) => ({
    name: t.exposeString("name"),
    baseUrl: t.exposeString("baseUrl"),
    needsApiKey: t.exposeBoolean("needsApiKey"),
  }),
});

const ConnectionTest = builder.objectRef<ConnectionTestView>("ConnectionTest").implement({
  authScopes: MANAGES_MODELS,
  fields: (t) => ({
    answered: t.exposeBoolean("answered"),
    calledTool: t.exposeBoolean("calledTool"),
    milliseconds: t.exposeInt("milliseconds"),
    problem: t.exposeString("problem", { nullable: true, description: "Null when all went well." }),
    adaptations: t.expose("adaptations", { type: [AdaptationKind] }),
  }),
});

const BASE_URL = "Ends before /chat/completions.";

const CreateProviderInput = builder.inputType("CreateProviderInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    baseUrl: t.string({ required: true, description: BASE_URL }),
    apiKey: t.string(),
    models: t.stringList({ description: "The first real model added becomes the default." }),
  }),
});

const UpdateProviderInput = builder.inputType("UpdateProviderInput", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    id: t.id({ required: true }),
    name: t.string(),
    baseUrl: t.string({ description: "Moving to another origin erases the stored key." }),
    apiKey: t.string({ description: "Null erases it." }),
    models: t.stringList(),
    settings: t.field({ type: [ModelSettingsInput], description: "Other models keep theirs." }),
  }),
});

const EndpointInput = builder.inputType("EndpointInput", {
  fields: (t) => ({
    baseUrl: t.string({ required: true, description: BASE_URL }),
    apiKey: t.string(),
    providerId: t.id({
      description: "With no apiKey, this provider's key is used if baseUrl has its origin.",
    }),
  }),
});

builder.queryFields((t) => ({
  providers: t.field({ type: [Provider], ...calling(listProviders) }),
  providerPresets: t.field({
    type: [ProviderPreset],
    authScopes: MANAGES_MODELS,
    resolve: () => PROVIDER_PRESETS,
  }),
}));

builder.mutationFields((t) => ({
  createProvider: t.field({
    type: Provider,
    args: { input: t.arg({ type: CreateProviderInput, required: true }) },
    ...calling(createProvider),
  }),
  updateProvider: t.field({
    type: Provider,
    args: { input: t.arg({ type: UpdateProviderInput, required: true }) },
    ...calling(updateProvider),
  }),
  deleteProvider: t.boolean({
    description: "CONFLICT if it has the default model and another real provider remains.",
    args: ID_ARGS,
    ...calling(deleteProvider),
  }),
  listProviderModels: t.stringList({
    description: "Asks an endpoint which models it has. Fails with UNAVAILABLE and the cause.",
    args: { endpoint: t.arg({ type: EndpointInput, required: true }) },
    authScopes: { needs: listProviderModels.permission },
    resolve: (_root, { endpoint }, { caller }) => invoke(listProviderModels, endpoint, caller),
  }),
  testEmbeddingModel: t.int({
    description: "The length of the embedding model's vectors, or UNAVAILABLE and the cause.",
    ...calling(testEmbeddingModel),
  }),
  testProvider: t.field({
    type: ConnectionTest,
    description:
      "Asks a model to call a tool. With a providerId, its settings hold. Nothing is stored.",
    args: {
      endpoint: t.arg({ type: EndpointInput, required: true }),
      model: t.arg.string({ required: true }),
    },
    authScopes: { needs: testProvider.permission },
    resolve: (_root, { endpoint, model }, { caller }) =>
      invoke(testProvider, { ...endpoint, model }, caller),
  }),
}));
