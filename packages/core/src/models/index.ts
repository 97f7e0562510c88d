export {
  AI_IS_OFF,
  loadCatalogue,
  ModelCatalogue,
  modelCatalogue,
  modelSettings,
  type ModelView,
} from "./catalogue.ts";
export {
  type ConnectionTest,
  listProviderModels,
  testEmbeddingModel,
  testProvider,
} from "./endpoints.ts";
export { MODEL_ENTITIES } from "./entities.ts";
export type { NamedSettings } from "./model-settings.ts";
export * from "./presets.ts";
export * from "./providers.ts";
export {
  type AiSettingsView,
  getAiSettings,
  listModelViews,
  ModelReference,
  updateAiSettings,
} from "./settings.ts";
