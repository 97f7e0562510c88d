// The few things that no refusal reveals, and so are told from a model's address and name.
import type { ModelOptions } from "./settings.ts";

function hostOf({ baseUrl }: ModelOptions): string {
  return URL.parse(baseUrl)?.hostname ?? "";
}

export function isAtOpenAi(model: ModelOptions): boolean {
  return /(^|\.)api\.openai\.com$/.test(hostOf(model));
}

/** Claude caches only up to a mark, which OpenRouter passes on. */
export function needsCacheMarks(model: ModelOptions): boolean {
  return /(^|\.)openrouter\.ai$/.test(hostOf(model)) && model.name.includes("anthropic/");
}

/** These read only a part of JSON Schema, at home and behind any gateway. */
export function needsPlainSchemas({ name }: ModelOptions): boolean {
  return /gemini|kimi|moonshot/i.test(name);
}
