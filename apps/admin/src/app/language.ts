import { useLocalStorage } from "@mantine/hooks";
import type { Language } from "../lib/texts.ts";

/** The language that the person chose, or else the browser's. */
export function useLanguageChoice(): [Language, (language: Language) => void] {
  const [choice, choose] = useLocalStorage<Language | null>({
    key: "cadre:language",
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  return [choice ?? (navigator.language.startsWith("zh") ? "zh" : "en"), choose];
}
