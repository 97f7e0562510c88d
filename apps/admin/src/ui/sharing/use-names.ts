import { useLanguage, useTexts } from "../../lib/texts.ts";
import { texts } from "./texts.ts";

const mostNamed = 5;

/** Joins names into a phrase, and counts those past the first few. */
export function useNames(): (named: { name: string }[]) => string {
  const t = useTexts(texts);
  const format = new Intl.ListFormat(useLanguage(), { style: "narrow" });
  return (named) => {
    const names = named.slice(0, mostNamed).map(({ name }) => name);
    if (named.length > mostNamed) names.push(t.others(named.length - mostNamed));
    return format.format(names);
  };
}
