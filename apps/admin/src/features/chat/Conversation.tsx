import { Button } from "@mantine/core";
import { MessageSquareOff } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Composer } from "../../ui/chat/Composer.tsx";
import { DocumentsContext } from "../../ui/chat/documents.ts";
import { Notice } from "../../ui/chat/Notice.tsx";
import { Transcript } from "../../ui/chat/Transcript.tsx";
import { useChat } from "../../ui/chat/use-chat.ts";
import { ButtonLink, TextLink } from "../../ui/links.tsx";
import { EmptyState, ErrorState, LoadingState } from "../../ui/states.tsx";
import { AgentNotice, canAnswer } from "./AgentNotice.tsx";
import { ChatHeader } from "./ChatHeader.tsx";
import classes from "./ChatView.module.css";
import { ConversationMenu } from "./ConversationMenu.tsx";
import { DocumentsButton } from "./DocumentsButton.tsx";
import { ConversationDocument } from "./generated/graphql.ts";
import { chatTexts } from "./texts.ts";
import type { Documents } from "./use-documents.ts";
import { useLinkedTurn } from "./use-linked-turn.ts";
import { useRestore } from "./use-restore.ts";

interface ConversationProps {
  id: string;
  documents: Documents;
  listButton: ReactNode;
}

export function Conversation({ id, documents, listButton }: ConversationProps): ReactNode {
  const t = useTexts(chatTexts);
  const [details, refetchDetails] = useQuery({ query: ConversationDocument, variables: { id } });
  const restore = useRestore(id);
  const conversation = details.data?.conversation;
  const agent = conversation?.agent;
  const chat = useChat({
    conversationId: id,
    agentId: canAnswer(agent) && !conversation?.trashed ? agent?.id : undefined,
  });
  useLinkedTurn(id, (runId) => chat.branching.goTo({ runId }));
  const error = details.error ?? chat.error;
  const gone = errorDetails(error).code === "NOT_FOUND";

  function retry(): Promise<void> {
    refetchDetails();
    return chat.reload();
  }

  const notice = conversation?.trashed ? (
    <Notice text={t.trashed}>
      <Button variant="default" size="xs" onClick={restore}>
        {t.restore}
      </Button>
    </Notice>
  ) : (
    agent !== undefined && <AgentNotice agent={agent} />
  );

  return (
    <>
      <ChatHeader title={conversation?.title ?? t.conversations} listButton={listButton}>
        {agent && (
          <TextLink
            to="/agents/$id"
            params={{ id: agent.id }}
            size="sm"
            c="dimmed"
            truncate
            maw={200}
            visibleFrom="xs"
          >
            {agent.name}
          </TextLink>
        )}
        <DocumentsButton documents={documents} />
        {conversation && <ConversationMenu conversation={conversation} />}
      </ChatHeader>
      {chat.turns && conversation ? (
        <DocumentsContext value={documents.viewer}>
          <Transcript chat={chat} agentName={agent?.name ?? t.agent} />
        </DocumentsContext>
      ) : (
        <div className={classes.body}>
          {!error && <LoadingState />}
          {error && (gone ? <NotFound /> : <ErrorState error={error} onRetry={retry} />)}
        </div>
      )}
      {!gone && (
        <Composer
          draftName={id}
          conversationId={id}
          agent={agent}
          ready={chat.ready}
          waiting={chat.waiting}
          pins={chat.pins}
          mode={chat.turns && chat.mode}
          notice={notice}
          onSend={chat.send}
          onStop={chat.stop}
        />
      )}
    </>
  );
}

function NotFound(): ReactNode {
  const t = useTexts(chatTexts);
  return (
    <EmptyState
      icon={MessageSquareOff}
      title={t.notFound}
      description={t.notFoundHint}
      action={<ButtonLink to="/chat">{t.newChat}</ButtonLink>}
    />
  );
}
