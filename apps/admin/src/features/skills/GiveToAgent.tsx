import { Box, Button, Modal, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { AgentIcon } from "../../ui/AgentIcon.tsx";
import { ChatLink } from "../../ui/ChatLink.tsx";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { PagedList } from "../../ui/PagedList.tsx";
import { notifyError } from "../../ui/problems.tsx";
import {
  GiveSkillDocument,
  type RecipientFragment,
  RecipientsDocument,
  type SkillFragment,
} from "./generated/graphql.ts";
import { texts } from "./texts.ts";

export function GiveToAgent({
  skill,
  prominent,
}: {
  skill: SkillFragment;
  prominent: boolean;
}): ReactNode {
  const t = useTexts(texts);

  const [opened, dialog] = useDisclosure();
  const newAgent = useViewer().has("agent:create") && (
    <ButtonLink to="/agents/new" search={{ skill: skill.id }} leftSection={<Plus />} data-autofocus>
      {t.newAgent}
    </ButtonLink>
  );
  return (
    <>
      <Button
        variant={prominent ? "filled" : "default"}
        leftSection={<Bot />}
        onClick={dialog.open}
      >
        {t.give}
      </Button>
      <Modal opened={opened} onClose={dialog.close} title={t.giveTitle(skill.name)} size="lg">
        <PagedList
          query={RecipientsDocument}
          select={(data) => data.agents}
          searchLabel={t.searchAgents}
          toolbar={newAgent}
          empty={null}
        >
          {(agents) => (
            <ul className={list.rows}>
              {agents.map((agent) => (
                <Recipient key={agent.id} agent={agent} skillId={skill.id} />
              ))}
            </ul>
          )}
        </PagedList>
      </Modal>
    </>
  );
}

function standing(
  { context, writableFields }: RecipientFragment,
  skillId: string,
): "hasIt" | "hasAll" | "cannotEdit" | undefined {
  const isSkill = ({ id }: { id: string }): boolean => id === skillId;
  if (context?.skills.items.some(isSkill)) return "hasIt";
  if (context?.skills.all && !context.skills.except.some(isSkill)) return "hasAll";
  return writableFields.includes("skills") ? undefined : "cannotEdit";
}

function Recipient({ agent, skillId }: { agent: RecipientFragment; skillId: string }): ReactNode {
  const t = useTexts(texts);
  const [{ fetching }, giveSkill] = useMutation(GiveSkillDocument);
  const status = standing(agent, skillId);

  async function give(): Promise<void> {
    const { error } = await giveSkill({ agentId: agent.id, baseRevision: agent.revision, skillId });
    notifyError(error);
  }

  return (
    <li className={list.row}>
      <AgentIcon />
      <Box flex={1} miw={0}>
        <Text size="sm" fw={600} truncate>
          {agent.name}
        </Text>
        <Text size="xs" c="dimmed" aria-live="polite">
          {status && t[status]}
        </Text>
      </Box>
      {status ? (
        <ChatLink agent={agent} />
      ) : (
        <Button
          variant="default"
          size="xs"
          aria-label={t.addTo(agent.name)}
          leftSection={<Plus size={14} />}
          loading={fetching}
          onClick={give}
        >
          {t.add}
        </Button>
      )}
    </li>
  );
}
