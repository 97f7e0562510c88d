import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { AgentSummary } from "../../ui/AgentSummary.tsx";
import { ChatLink } from "../../ui/ChatLink.tsx";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { Byline, EnabledSwitch, VisibilityBadge } from "../../ui/shareable/controls.tsx";
import { ThingActions } from "../../ui/shareable/ThingActions.tsx";
import { EmptyTrash, TrashFilter, useInTrash } from "../../ui/shareable/trash.tsx";
import { EmptyState } from "../../ui/states.tsx";
import classes from "./AgentsView.module.css";
import { type AgentRowFragment, AgentsDocument } from "./generated/graphql.ts";
import { ModelName } from "./ModelName.tsx";
import { texts } from "./texts.ts";

export function AgentsView(): ReactNode {
  const t = useTexts(texts);
  const canCreate = useViewer().has("agent:create");
  const trashed = useInTrash();
  return (
    <Page
      title={t.agents}
      description={t.intro}
      actions={
        canCreate && (
          <ButtonLink to="/agents/new" leftSection={<Plus />}>
            {t.newAgent}
          </ButtonLink>
        )
      }
    >
      <PagedList
        query={AgentsDocument}
        variables={{ trashed }}
        select={(data) => data.agents}
        searchLabel={t.search}
        toolbar={<TrashFilter />}
        empty={
          trashed ? (
            <EmptyTrash />
          ) : (
            <EmptyState icon={Bot} title={t.none} description={t.noneHint} />
          )
        }
      >
        {(agents) => (
          <ul className={list.rows}>
            {agents.map((agent) => (
              <AgentRow key={agent.id} agent={agent} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function AgentRow({ agent }: { agent: AgentRowFragment }): ReactNode {
  return (
    <li className={`${list.row} ${classes.row}`}>
      <AgentSummary agent={agent} />
      <div className={classes.facts}>
        <ModelName model={agent.model} />
        <VisibilityBadge thing={agent} />
        <Byline thing={agent} />
      </div>
      <div className={classes.controls}>
        {!agent.trashed && <ChatLink agent={agent} />}
        <EnabledSwitch thing={agent} />
        <div className={classes.menu}>
          <ThingActions thing={agent} />
        </div>
      </div>
    </li>
  );
}
