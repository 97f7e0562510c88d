import type { Adaptation } from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import { Type } from "typebox";
import {
  type Call,
  Id,
  Input,
  newId,
  operation,
  OrNull,
  SlashlessName,
} from "../platform/index.ts";
import { adaptationsOf, modelsOf } from "./catalogue.ts";
import { ApiKey, BaseUrl, keyMayGoTo, normalizeBaseUrl, requireProvider } from "./endpoints.ts";
import { Provider, UNIQUE_NAME } from "./entities.ts";
import { changeSettings, ModelName, ModelSettingsInput } from "./model-settings.ts";
import { keepSettingsValid, lockSettings } from "./settings.ts";

const MAX_MODELS = 2_000;

const ProviderName = SlashlessName(64);
const ModelNames = Type.Array(ModelName, { maxItems: MAX_MODELS, isLimit: true });
const NAME_TAKEN = {
  [UNIQUE_NAME]: { field: "name", message: "A provider already has this name." },
};

export interface ProviderView extends Pick<
  Provider,
  "id" | "name" | "baseUrl" | "models" | "settings"
> {
  hasApiKey: boolean;
  rehearsal: boolean;
  adaptations: { model: string; kind: Adaptation }[];
}

function viewOf({ platform }: Call, provider: Provider): ProviderView {
  const { id, name, baseUrl, models, settings, sealedApiKey } = provider;
  const adaptations = models.flatMap((model) =>
    adaptationsOf(platform, provider, model).map((kind) => ({ model, kind })),
  );
  const hasApiKey = Boolean(sealedApiKey);
  return { id, name, baseUrl, models, settings, adaptations, hasApiKey, rehearsal: !baseUrl };
}

function named(name: string): Pick<Provider, "name" | "nameKey"> {
  return { name: name.trim(), nameKey: name.trim().toLowerCase() };
}

function distinct(models: readonly string[]): string[] {
  return [...new Set(models.map((model) => model.trim()))];
}

function seal({ platform }: Call, id: string, apiKey: string | null | undefined): string | null {
  return apiKey?.trim() ? platform.vault.seal(apiKey.trim(), id) : null;
}

async function requireReal(call: Call, id: string): Promise<Provider> {
  const provider = await requireProvider(call.em, id);
  if (!provider.baseUrl) throw new Refusal("FORBIDDEN", "Rehearsal is built in and cannot change.");
  return provider;
}

export const listProviders = operation({
  name: "provider.list",
  input: Input({}),
  permission: "model:manage",
  effect: "read",
  async run(_input, call) {
    const providers = await call.em.findAll(Provider, { orderBy: { id: "asc" } });
    return providers.map((provider) => viewOf(call, provider));
  },
});

export const createProvider = operation({
  name: "provider.create",
  input: Input({
    name: ProviderName,
    baseUrl: BaseUrl,
    apiKey: ApiKey,
    models: Type.Optional(OrNull(ModelNames)),
  }),
  permission: "model:manage",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async run({ name, baseUrl, apiKey, models }, call) {
    const settings = await lockSettings(call.em);
    const id = newId();
    const provider = call.em.create(Provider, {
      id,
      ...named(name),
      baseUrl: normalizeBaseUrl(baseUrl),
      sealedApiKey: seal(call, id, apiKey),
      models: distinct(models ?? []),
      settings: [],
    });
    await keepSettingsValid(call.em, settings, [], modelsOf(provider));
    call.subject = { id, name: provider.name };
    return viewOf(call, provider);
  },
});

export const updateProvider = operation({
  name: "provider.update",
  input: Input({
    id: Id,
    name: Type.Optional(ProviderName),
    baseUrl: Type.Optional(BaseUrl),
    apiKey: ApiKey,
    models: Type.Optional(ModelNames),
    settings: Type.Optional(
      Type.Array(ModelSettingsInput, { maxItems: MAX_MODELS, isLimit: true }),
    ),
  }),
  permission: "model:manage",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async run({ id, ...changes }, call) {
    const settings = await lockSettings(call.em);
    const provider = await requireReal(call, id);
    const modelsBefore = modelsOf(provider);

    if (changes.name) Object.assign(provider, named(changes.name));
    if (changes.baseUrl) {
      const baseUrl = normalizeBaseUrl(changes.baseUrl);
      if (!keyMayGoTo(provider, baseUrl)) provider.sealedApiKey = null;
      provider.baseUrl = baseUrl;
    }
    if (changes.apiKey !== undefined) provider.sealedApiKey = seal(call, id, changes.apiKey);
    if (changes.models) provider.models = distinct(changes.models);
    changeSettings(provider, changes.settings ?? []);

    await keepSettingsValid(call.em, settings, modelsBefore, modelsOf(provider));
    call.subject = { id, name: provider.name, fields: Object.keys(changes) };
    return viewOf(call, provider);
  },
});

export const deleteProvider = operation({
  name: "provider.delete",
  input: Input({ id: Id }),
  permission: "model:manage",
  effect: "destructive",
  raises: "config",
  async run({ id }, call) {
    const settings = await lockSettings(call.em);
    const provider = await requireReal(call, id);
    call.em.remove(provider);
    await keepSettingsValid(call.em, settings, modelsOf(provider), []);
    call.subject = { id, name: provider.name };
    return true;
  },
});
