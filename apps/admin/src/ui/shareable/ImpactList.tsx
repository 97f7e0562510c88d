import { Badge, Box, Text } from "@mantine/core";
import { Bot, Ellipsis, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import list from "../list.module.css";
import type { ImpactQuery } from "./generated/graphql.ts";
import { shareableTexts } from "./texts.ts";

type Impact = ImpactQuery["impact"];

export function affectedCount({ agents, moreCount, hiddenCount }: Impact): number {
  return agents.length + moreCount + hiddenCount;
}

interface ImpactListProps {
  impact: Impact;
  consequence: string;
}

export function ImpactList({ impact, consequence }: ImpactListProps): ReactNode {
  const t = useTexts(shareableTexts);
  const { agents, moreCount, hiddenCount } = impact;
  return (
    <>
      <div>
        <Text span inherit fw={600}>
          {t.affects(affectedCount(impact))}
        </Text>{" "}
        {consequence}
      </div>
      <Box
        component="ul"
        aria-label={t.affectedAgents}
        tabIndex={0}
        className={list.rows}
        mah={232}
        style={{ overflowY: "auto" }}
      >
        {agents.map(({ id, name, listed }) => (
          <li key={id} className={list.row}>
            <Bot />
            <Text size="sm" fw={500} truncate flex={1}>
              {name}
            </Text>
            <Badge color={listed ? "yellow" : "gray"}>{listed ? t.listed : t.fromAll}</Badge>
          </li>
        ))}
        {moreCount > 0 && (
          <Box component="li" className={list.row} c="dimmed">
            <Ellipsis />
            {t.moreAffected(moreCount)}
          </Box>
        )}
        {hiddenCount > 0 && (
          <Box component="li" className={list.row} c="dimmed">
            <EyeOff />
            {t.hiddenAffected(hiddenCount)}
          </Box>
        )}
      </Box>
      {agents.some(({ listed }) => !listed) && (
        <Text size="xs" c="dimmed">
          {t.fromAllHint}
        </Text>
      )}
    </>
  );
}
