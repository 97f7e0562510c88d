import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Notice } from "../../ui/chat/Notice.tsx";
import { ButtonLink } from "../../ui/links.tsx";
import type { ChatAgentFragment } from "./generated/graphql.ts";
import { chatTexts } from "./texts.ts";

export function canAnswer(agent: ChatAgentFragment | null | undefined): boolean {
  return Boolean(agent?.enabled && !agent.trashed && agent.model);
}

/** Says why an agent cannot answer, if it cannot. */
export function AgentNotice({ agent }: { agent: ChatAgentFragment | null }): ReactNode {
  const t = useTexts(chatTexts);
  if (canAnswer(agent)) return null;
  if (!agent || agent.trashed) return <Notice text={t.agentGone} />;
  return (
    <Notice text={agent.enabled ? t.modelGone : t.agentDisabled}>
      <ButtonLink to="/agents/$id" params={{ id: agent.id }} variant="default" size="xs">
        {t.openAgent}
      </ButtonLink>
    </Notice>
  );
}
