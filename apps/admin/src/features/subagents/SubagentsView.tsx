import { Text } from "@mantine/core";
import { Network } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { SubagentsDocument } from "./generated/graphql.ts";
import { SubagentRow } from "./SubagentRow.tsx";
import { texts } from "./texts.ts";

export function SubagentsView(): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const toAgents = <ButtonLink to="/agents">{t.goToAgents}</ButtonLink>;
  return (
    <Page title={t.subagents} description={t.intro}>
      <PagedList
        query={SubagentsDocument}
        variables={{ viewerId: viewer.id }}
        select={(data) => data.subagents}
        searchLabel={t.search}
        empty={<EmptyState icon={Network} title={t.none} description={t.howTo} action={toAgents} />}
      >
        {(subagents) => (
          <>
            <ul className={list.rows}>
              {subagents.map((subagent) => (
                <SubagentRow key={subagent.agent.id} subagent={subagent} />
              ))}
            </ul>
            <Text size="xs" c="dimmed">
              {t.howTo}
            </Text>
          </>
        )}
      </PagedList>
    </Page>
  );
}
