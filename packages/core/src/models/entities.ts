import type { ModelSettings } from "@cadre/agent-loop";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { idColumn } from "../platform/index.ts";

export const UNIQUE_NAME = "providers_name";

export interface NamedSettings extends ModelSettings {
  model: string;
  /** The fallback also answers for agents that chose this model. */
  fallsBack?: boolean;
}

export const Provider = defineEntity({
  name: "Provider",
  tableName: "providers",
  properties: {
    id: idColumn,
    name: p.text(),
    /** In lower case. */
    nameKey: p.text().unique(UNIQUE_NAME),
    /** Null for Rehearsal. */
    baseUrl: p.text().nullable(),
    sealedApiKey: p.text().nullable(),
    models: p.json<string[]>(),
    /** Only of models that have any. */
    settings: p.json<NamedSettings[]>(),
  },
});
export type Provider = InferEntity<typeof Provider>;

/** It has one row. */
export const AiSettings = defineEntity({
  name: "AiSettings",
  tableName: "ai_settings",
  properties: {
    id: p.boolean().primary(),
    enabled: p.boolean(),
    skillExpansion: p.boolean(),
    /** "provider-id/model-name", always of a model that exists. */
    defaultModel: p.text(),
    /** In the same form, of a real model that exists. */
    fallbackModel: p.text().nullable(),
    /** In the same form, of a real provider. It need not be among the models that agents may use. */
    embeddingModel: p.text().nullable(),
  },
});
export type AiSettings = InferEntity<typeof AiSettings>;

export const MODEL_ENTITIES = [Provider, AiSettings];
