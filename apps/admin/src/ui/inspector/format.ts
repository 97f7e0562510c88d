import type { Language } from "../../lib/texts.ts";

export function formatDuration(ms: number, language: Language): string {
  const [value, unit] = ms < 1000 ? [ms, "millisecond"] : [ms / 1000, "second"];
  return value.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}

export function asJson(value: unknown): string {
  return JSON.stringify(value, null, 2);
}
