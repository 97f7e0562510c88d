// A model's settings as the fields of a form hold them, where "" leaves one to the provider.
import type {
  ModelSettingsInput,
  ModelWire,
  OutputCapField,
  ProviderFragment,
} from "./generated/graphql.ts";

export interface TuningValues {
  model: string;
  wire: ModelWire | "";
  contextWindow: number | string;
  maxOutputTokens: number | string;
  outputCapField: OutputCapField | "";
  temperature: number | string;
  reasoningEffort: string;
  takesImages: boolean;
  fallsBack: boolean;
  extraBody: string;
}

export function valuesOf({ settings }: ProviderFragment, model: string): TuningValues {
  const saved = settings.find((entry) => entry.model === model);
  return {
    model,
    wire: saved?.wire ?? "",
    contextWindow: saved?.contextWindow ?? "",
    maxOutputTokens: saved?.maxOutputTokens ?? "",
    outputCapField: saved?.outputCapField ?? "",
    temperature: saved?.temperature ?? "",
    reasoningEffort: saved?.reasoningEffort ?? "",
    takesImages: saved?.takesImages ?? true,
    fallsBack: saved?.fallsBack ?? false,
    extraBody: saved?.extraBody ? JSON.stringify(saved.extraBody, null, 2) : "",
  };
}

export function isBlankOrObject(text: string): boolean {
  try {
    return text.trim() === "" || JSON.stringify(JSON.parse(text)).startsWith("{");
  } catch {
    return false;
  }
}

function numberOf(value: number | string): number | null {
  return value === "" ? null : Number(value);
}

export function inputOf(values: TuningValues): ModelSettingsInput {
  return {
    model: values.model,
    wire: values.wire || null,
    contextWindow: numberOf(values.contextWindow),
    maxOutputTokens: numberOf(values.maxOutputTokens),
    outputCapField: values.outputCapField || null,
    temperature: numberOf(values.temperature),
    reasoningEffort: values.reasoningEffort.trim() || null,
    takesImages: values.takesImages ? null : false,
    fallsBack: values.fallsBack || null,
    extraBody: values.extraBody.trim() ? JSON.parse(values.extraBody) : null,
  };
}
