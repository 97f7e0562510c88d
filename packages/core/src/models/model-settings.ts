// What an admin may say about one model of a provider.
import { OUTPUT_CAP_FIELDS, RESERVED_BODY_FIELDS, WIRES } from "@cadre/agent-loop";
import { badInput } from "@cadre/rules";
import { type Static, Type } from "typebox";
import { Input, JsonObject, Line, Maybe, OneOf, withoutNulls } from "../platform/index.ts";
import type { NamedSettings, Provider } from "./entities.ts";

const MAX_TOKENS = 100_000_000;
const MAX_EXTRA_BODY_LENGTH = 10_000;

export const ModelName = Line(200);

export const ModelSettingsInput = Input({
  model: ModelName,
  wire: Maybe(OneOf(WIRES)),
  contextWindow: Maybe(Type.Integer({ minimum: 1_000, maximum: MAX_TOKENS })),
  maxOutputTokens: Maybe(Type.Integer({ minimum: 16, maximum: MAX_TOKENS })),
  outputCapField: Maybe(OneOf(OUTPUT_CAP_FIELDS)),
  temperature: Maybe(Type.Number({ minimum: 0, maximum: 2 })),
  reasoningEffort: Maybe(
    Type.String({ pattern: "^[a-z]{1,20}$", patternHint: "must be one word, such as low or high" }),
  ),
  takesImages: Maybe(Type.Boolean()),
  fallsBack: Maybe(Type.Boolean()),
  extraBody: Maybe(JsonObject),
});

export function settingsOf(provider: Provider, name: string): NamedSettings | undefined {
  return provider.settings.find(({ model }) => model === name);
}

/** Each change replaces its model's settings. Those of a model that is gone are dropped. */
export function changeSettings(
  provider: Provider,
  changes: readonly Static<typeof ModelSettingsInput>[],
): void {
  const byModel = new Map(provider.settings.map((settings) => [settings.model, settings]));
  for (const change of changes) {
    const settings: NamedSettings = withoutNulls(change);
    check(provider, settings);
    byModel.set(settings.model, settings);
  }
  const all = provider.models.flatMap((model) => byModel.get(model) ?? []);
  provider.settings = all.filter((settings) => Object.keys(settings).length > 1);
}

function check(provider: Provider, settings: NamedSettings): void {
  const { model, contextWindow = Infinity, maxOutputTokens = 0, extraBody = {} } = settings;
  if (!provider.models.includes(model)) {
    throw badInput("model", `${provider.name} has no model "${model}".`);
  }
  if (maxOutputTokens >= contextWindow) {
    throw badInput("maxOutputTokens", `The output cap of ${model} must be less than its window.`);
  }
  const reserved = RESERVED_BODY_FIELDS.find((field) => Object.hasOwn(extraBody, field));
  if (reserved) throw badInput("extraBody", `Cadre sets "${reserved}" for ${model} itself.`);
  if (JSON.stringify(extraBody).length > MAX_EXTRA_BODY_LENGTH) {
    throw badInput("extraBody", `The extra fields of ${model} pass 10,000 characters.`);
  }
}
