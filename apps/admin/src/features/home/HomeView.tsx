import { Box, Stack, Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { House, MessageSquare, SquarePen } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { AgentSummary } from "../../ui/AgentSummary.tsx";
import { ChatLink } from "../../ui/ChatLink.tsx";
import { ButtonLink, TextLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Page, Section } from "../../ui/Page.tsx";
import { RelativeTime } from "../../ui/RelativeTime.tsx";
import { EmptyState, Loaded } from "../../ui/states.tsx";
import { FirstSteps } from "./FirstSteps.tsx";
import { HomeDocument, type HomeQuery } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

export function HomeView(): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const variables = {
    chats: viewer.has("chat:use"),
    skills: viewer.has("skill:read"),
    models: viewer.has("model:manage"),
  };
  const hasWork = viewer.has("agent:read");
  const query = useQuery({ query: HomeDocument, variables, pause: !hasWork });

  if (!hasWork) {
    const hint = viewer.permissions?.length ? t.noAgentsHint : t.noPermissionsHint;
    return (
      <Page title={t.home} narrow>
        <EmptyState icon={House} title={t.welcome(viewer.name)} description={hint} />
      </Page>
    );
  }
  const newChat = variables.chats && (
    <ButtonLink to="/chat" variant="default" leftSection={<SquarePen size={14} />}>
      {t.newChat}
    </ButtonLink>
  );
  return (
    <Page title={t.home} actions={newChat} narrow>
      <Loaded query={query}>
        {(data) => (
          <Stack gap={32}>
            <FirstSteps data={data} />
            <RecentConversations conversations={data.conversations} />
            <Agents agents={data.agents} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function RecentConversations({ conversations }: Pick<HomeQuery, "conversations">): ReactNode {
  const t = useTexts(texts);
  if (!conversations?.nodes.length) return null;
  return (
    <Section
      title={t.recent}
      actions={
        <TextLink to="/chat" size="xs" c="dimmed">
          {t.seeAll}
        </TextLink>
      }
    >
      <ul className={list.rows}>
        {conversations.nodes.map(({ id, title, agent, updatedAt }) => (
          <li key={id} className={list.row}>
            <MessageSquare size={14} color="var(--mantine-color-dimmed)" />
            <Box flex={1} miw={0}>
              <Link
                to="/chat/$conversationId"
                params={{ conversationId: id }}
                className={list.link}
              >
                {title}
              </Link>
            </Box>
            <Text size="xs" c="dimmed" truncate maw={160} visibleFrom="xs">
              {agent?.name}
            </Text>
            <Text size="xs" c="dimmed" ta="right" miw={90}>
              <RelativeTime value={updatedAt} />
            </Text>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Agents({ agents }: Pick<HomeQuery, "agents">): ReactNode {
  const t = useTexts(texts);
  if (agents.nodes.length === 0) return null;
  return (
    <Section
      title={t.agents}
      actions={
        <TextLink to="/agents" size="xs" c="dimmed">
          {t.seeAll}
        </TextLink>
      }
    >
      <ul className={list.rows}>
        {agents.nodes.map((agent) => (
          <li key={agent.id} className={list.row}>
            <AgentSummary agent={agent} />
            <ChatLink agent={agent} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
