import { Badge, Group, Text, UnstyledButton } from "@mantine/core";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import { formatDuration } from "./format.ts";
import type { InspectionQuery, RoundFragment } from "./generated/graphql.ts";
import classes from "./inspector.module.css";
import { texts } from "./texts.ts";

function useCost(): (rounds: RoundFragment[]) => string {
  const t = useTexts(texts);
  const language = useLanguage();
  return (rounds) => {
    const usages = rounds.flatMap(({ usage }) => usage ?? []);
    const tokens = usages.reduce((sum, usage) => sum + usage.inputTokens + usage.outputTokens, 0);
    const ms = rounds.reduce((sum, round) => sum + round.durationMs, 0);
    const time = formatDuration(ms, language);
    if (usages.length === 0) return time;
    const about = usages.some(({ estimated }) => estimated) ? "≈ " : "";
    return `${about}${t.tokenCount(tokens)} · ${time}`;
  };
}

export function Totals({ rounds }: { rounds: RoundFragment[] }): ReactNode {
  const t = useTexts(texts);
  const costOf = useCost();
  return (
    <Text size="xs" c="dimmed">
      {t.roundCount(rounds.length)} · {costOf(rounds)}
    </Text>
  );
}

interface RoundListProps {
  rounds: RoundFragment[];
  current: number;
  onPick: (number: number) => void;
}

export function RoundList({ rounds, current, onPick }: RoundListProps): ReactNode {
  const t = useTexts(texts);
  const costOf = useCost();
  return (
    <div role="group" aria-label={t.rounds} className={classes.choices}>
      {rounds.map((round) => (
        <UnstyledButton
          key={round.number}
          className={classes.choice}
          aria-current={round.number === current}
          onClick={() => onPick(round.number)}
        >
          <Group component="span" gap={6} wrap="nowrap">
            <Text span size="sm" fw={500} mr="auto">
              {t.round(round.number)}
            </Text>
            {round.purpose === "SUMMARY" && <Badge component="span">{t.summary}</Badge>}
            {round.error && (
              <Badge component="span" color="red">
                {t.failed}
              </Badge>
            )}
          </Group>
          <Text span display="block" size="xs" c="dimmed">
            {costOf([round])}
          </Text>
        </UnstyledButton>
      ))}
    </div>
  );
}

interface SubagentListProps {
  subagents: InspectionQuery["inspection"]["subagents"];
  onPick: (runId: string) => void;
}

export function SubagentList({ subagents, onPick }: SubagentListProps): ReactNode {
  const t = useTexts(texts);
  return (
    <div role="group" aria-label={t.subagents}>
      <Text size="xs" c="dimmed" fw={500} mb={4}>
        {t.subagents}
      </Text>
      <div className={classes.choices}>
        {subagents.map(({ runId, agent }) => (
          <UnstyledButton key={runId} className={classes.choice} onClick={() => onPick(runId)}>
            <Group component="span" gap={6} wrap="nowrap">
              <Text span size="sm" fw={500} flex={1} truncate>
                {agent?.name ?? t.unseenAgent}
              </Text>
              <ChevronRight size={14} />
            </Group>
          </UnstyledButton>
        ))}
      </div>
    </div>
  );
}
