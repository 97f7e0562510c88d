import { Alert, Stack, Text } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import { formatDuration } from "./format.ts";
import type { RoundFragment } from "./generated/graphql.ts";
import classes from "./inspector.module.css";
import { texts } from "./texts.ts";

export function RoundFacts({ round }: { round: RoundFragment }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { usage, error, firstTokenMs } = round;

  const tokens = (count: number): ReactNode => (
    <>
      {count.toLocaleString(language)}{" "}
      {usage?.estimated && (
        <Text span size="xs" c="dimmed">
          {t.estimated}
        </Text>
      )}
    </>
  );
  const facts: [string, ReactNode][] = [
    [t.model, round.model],
    [t.finishReason, round.finishReason],
    [t.firstToken, firstTokenMs === null ? null : formatDuration(firstTokenMs, language)],
    [t.duration, formatDuration(round.durationMs, language)],
    [t.inputTokens, usage && tokens(usage.inputTokens)],
    [t.cachedTokens, usage?.cachedTokens.toLocaleString(language)],
    [t.outputTokens, usage && tokens(usage.outputTokens)],
  ];

  return (
    <Stack gap="sm" mb="sm">
      <dl className={classes.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {round.purpose === "SUMMARY" && (
        <Text size="sm" c="dimmed">
          {t.summaryHint}
        </Text>
      )}
      {error && (
        <Alert role="note" color="red" icon={<CircleAlert />}>
          {error.message} ({error.code})
        </Alert>
      )}
    </Stack>
  );
}
