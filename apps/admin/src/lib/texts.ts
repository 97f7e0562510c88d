import { createContext, use } from "react";

export type Language = "en" | "zh";

export const LanguageContext = createContext<Language>("en");

/** English gives the shape, so a missing or misspelt translation does not compile. */
export function defineTexts<Texts>(texts: {
  en: Texts;
  zh: NoInfer<Texts>;
}): Record<Language, Texts> {
  return texts;
}

export function useLanguage(): Language {
  return use(LanguageContext);
}

export function useTexts<Texts>(texts: Record<Language, Texts>): Texts {
  return texts[useLanguage()];
}
