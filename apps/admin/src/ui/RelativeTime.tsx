import { useInterval } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useLanguage, useTexts } from "../lib/texts.ts";
import { commonTexts } from "./texts.ts";

const minute = 60_000;
const day = 24 * 60 * minute;
const units = [
  ["year", 365 * day],
  ["month", 30 * day],
  ["day", day],
  ["hour", 60 * minute],
  ["minute", minute],
] as const;

export function RelativeTime({ value }: { value: string }): ReactNode {
  const language = useLanguage();
  const t = useTexts(commonTexts);
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), minute, { autoInvoke: true });

  const date = new Date(value);
  const elapsed = now - date.getTime();
  const [unit, length] = units.find(([, size]) => elapsed >= size) ?? [];
  const format = new Intl.RelativeTimeFormat(language);
  return (
    <time dateTime={value} title={date.toLocaleString(language)}>
      {unit ? format.format(-Math.floor(elapsed / length), unit) : t.justNow}
    </time>
  );
}
