import { Paper, SimpleGrid, Text } from "@mantine/core";
import { useParams } from "@tanstack/react-router";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { Page } from "../../ui/Page.tsx";
import { DeadEnd, Loaded } from "../../ui/states.tsx";
import { FeedbackCountsDocument } from "./generated/graphql.ts";
import { backLook, isRefused } from "./parts.tsx";
import { SentList } from "./SentList.tsx";
import { texts } from "./texts.ts";

export function FeedbackView(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const id = useParams({ strict: false }).id!;
  const query = useQuery({ query: FeedbackCountsDocument, variables: { agentId: id } });

  if (isRefused(query[0].error)) {
    const action = (
      <ButtonLink to="/agents" variant="default">
        {t.backToAgents}
      </ButtonLink>
    );
    return <DeadEnd icon={Lock} title={t.notYours} description={t.notYoursHint} action={action} />;
  }
  return (
    <Loaded query={query}>
      {({ agent, ratingCounts }) => (
        <Page
          title={t.feedback}
          description={t.intro}
          narrow
          back={
            <ButtonLink to="/agents/$id" params={{ id }} {...backLook}>
              {agent?.name}
            </ButtonLink>
          }
        >
          <SimpleGrid component="dl" cols={3} spacing="xs" mt={0} mb="xl">
            {(["up", "down", "sent"] as const).map((kind) => (
              <Paper key={kind} withBorder px="sm" py="xs">
                <Text component="dt" size="xs" c="dimmed">
                  {t.counts[kind]}
                </Text>
                <Text component="dd" fz={22} fw={600}>
                  {ratingCounts[kind].toLocaleString(language)}
                </Text>
              </Paper>
            ))}
          </SimpleGrid>
          <SentList key={id} agentId={id} />
        </Page>
      )}
    </Loaded>
  );
}
