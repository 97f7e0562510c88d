import { Box, Paper, SegmentedControl, Stack, Text, VisuallyHidden } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { MessageSquareText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ratingTexts } from "../../ui/feedback/rating-texts.ts";
import { RatingIcon } from "../../ui/feedback/Verdict.tsx";
import list from "../../ui/list.module.css";
import { Section } from "../../ui/Page.tsx";
import { Pager, pageSize } from "../../ui/PagedList.tsx";
import { RelativeTime } from "../../ui/RelativeTime.tsx";
import { EmptyState, Loaded } from "../../ui/states.tsx";
import {
  AgentFeedbackDocument,
  type AgentFeedbackQuery,
  type Rating,
} from "./generated/graphql.ts";
import { texts } from "./texts.ts";

const FILTERS = ["ALL", "UP", "DOWN"] as const;

export function SentList({ agentId }: { agentId: string }): ReactNode {
  const t = useTexts(texts);
  const [filter, setFilter] = useState<Rating | "ALL">("ALL");
  const control = (
    <SegmentedControl
      size="xs"
      aria-label={t.filter}
      data={FILTERS.map((value) => ({ value, label: t.filters[value] }))}
      value={filter}
      onChange={setFilter}
    />
  );
  return (
    <Section title={t.sentExchanges} actions={control}>
      <Pages key={filter} agentId={agentId} rating={filter === "ALL" ? null : filter} />
    </Section>
  );
}

function Pages({ agentId, rating }: { agentId: string; rating: Rating | null }): ReactNode {
  const t = useTexts(texts);
  const [cursors, setCursors] = useState<string[]>([]);
  const query = useQuery({
    query: AgentFeedbackDocument,
    variables: { agentId, rating, first: pageSize, after: cursors.at(-1) },
  });
  const empty = (
    <Paper withBorder>
      <EmptyState
        icon={MessageSquareText}
        title={rating ? t.noneRated : t.none}
        description={t.noneHint}
      />
    </Paper>
  );
  return (
    <Loaded query={query}>
      {({ agentFeedback: { nodes, totalCount, pageInfo } }) => {
        if (totalCount === 0) return empty;
        const known = [...cursors, pageInfo.endCursor ?? ""];
        return (
          <Stack>
            <ul className={list.rows}>
              {nodes.map((sent) => (
                <SentRow key={sent.id} agentId={agentId} sent={sent} />
              ))}
            </ul>
            <Pager
              page={cursors.length}
              shown={nodes.length}
              total={totalCount}
              hasNext={pageInfo.hasNextPage}
              onTurn={(page) => setCursors(known.slice(0, page))}
            />
          </Stack>
        );
      }}
    </Loaded>
  );
}

interface SentRowProps {
  agentId: string;
  sent: AgentFeedbackQuery["agentFeedback"]["nodes"][number];
}

function SentRow({ agentId, sent }: SentRowProps): ReactNode {
  const t = useTexts(texts);
  const { ratings } = useTexts(ratingTexts);
  return (
    <li className={list.row}>
      <RatingIcon rating={sent.rating} />
      <VisuallyHidden>{ratings[sent.rating]}</VisuallyHidden>
      <Box flex={1} miw={0}>
        <Link
          to="/agents/$id/feedback/$feedbackId"
          params={{ id: agentId, feedbackId: sent.id }}
          className={list.link}
        >
          {sent.question.trim() || t.onlyFiles}
        </Link>
        {sent.comment && (
          <Text size="sm" lineClamp={2}>
            {sent.comment}
          </Text>
        )}
        <Text size="xs" c="dimmed">
          {sent.senderName} · <RelativeTime value={sent.sentAt} />
        </Text>
      </Box>
    </li>
  );
}
