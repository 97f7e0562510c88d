import { Group, Paper, Text, ThemeIcon } from "@mantine/core";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { Rating } from "./generated/graphql.ts";
import { ratingTexts } from "./rating-texts.ts";

export function RatingIcon({ rating }: { rating: Rating }): ReactNode {
  const isUp = rating === "UP";
  return (
    <ThemeIcon aria-hidden variant="light" size={28} color={isUp ? "green" : "red"}>
      {isUp ? <ThumbsUp size={14} /> : <ThumbsDown size={14} />}
    </ThemeIcon>
  );
}

interface VerdictProps {
  rating: Rating;
  comment: string;
  byline: ReactNode;
}

/** Who thought what of an answer. */
export function Verdict({ rating, comment, byline }: VerdictProps): ReactNode {
  const t = useTexts(ratingTexts);
  return (
    <Paper withBorder px={14} py={10}>
      <Group gap="sm" wrap="nowrap">
        <RatingIcon rating={rating} />
        <div>
          <Text size="sm" fw={600}>
            {t.ratings[rating]}
          </Text>
          <Text size="xs" c="dimmed">
            {byline}
          </Text>
        </div>
      </Group>
      {comment && (
        <Text size="sm" mt="xs" style={{ whiteSpace: "pre-wrap" }}>
          {comment}
        </Text>
      )}
    </Paper>
  );
}
