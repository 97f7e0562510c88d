import { Button, Center, Group, Text } from "@mantine/core";
import { FlaskConical, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { type Addressee, Composer } from "../../ui/chat/Composer.tsx";
import { Notice } from "../../ui/chat/Notice.tsx";
import { Transcript } from "../../ui/chat/Transcript.tsx";
import { useChat } from "../../ui/chat/use-chat.ts";
import { EmptyState } from "../../ui/states.tsx";
import classes from "./AgentPanel.module.css";
import type { AgentContextPatch } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

interface TestChatProps {
  agent: Addressee & { enabled: boolean };
  /** The unsaved changes, if there are any. */
  draft: AgentContextPatch | undefined;
}

export function TestChat(props: TestChatProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onStartOver={() => setAttempt(attempt + 1)} />;
}

function Attempt({
  agent,
  draft,
  onStartOver,
}: TestChatProps & { onStartOver: () => void }): ReactNode {
  const t = useTexts(texts);
  // Even an empty draft keeps the conversation out of the list.
  const chat = useChat({ agentId: agent.enabled ? agent.id : undefined, draft: draft ?? {} });

  function startOver(): void {
    void chat.stop?.();
    onStartOver();
  }

  return (
    <>
      {chat.turns?.length ? (
        <>
          <Group className={classes.chatBar} justify="space-between" gap={0} wrap="nowrap">
            <Text size="xs" c="dimmed">
              {draft ? t.testingDraft : t.testingSaved}
            </Text>
            <Button
              variant="subtle"
              color="gray"
              size="xs"
              flex="none"
              leftSection={<RotateCcw size={13} />}
              onClick={startOver}
            >
              {t.startOver}
            </Button>
          </Group>
          <Transcript test chat={chat} agentName={agent.name} />
        </>
      ) : (
        <Center flex={1} mih={0}>
          <EmptyState icon={FlaskConical} title={t.testEmpty} description={t.testHint} />
        </Center>
      )}
      <Composer
        draftName={`test:${agent.id}`}
        agent={agent}
        ready={chat.ready}
        waiting={chat.waiting}
        pins={chat.pins}
        notice={!agent.enabled && <Notice text={t.testOff} />}
        onSend={chat.send}
        onStop={chat.stop}
      />
    </>
  );
}
