import { Button } from "@mantine/core";
import { MessageSquareOff } from "lucide-react";
import { type ReactNode, useTransition } from "react";
import { useMutation, useQuery } from "urql";
import { errorDetails, type Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink, TextLink } from "../../ui/links.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { EmptyState, ErrorState, LoadingState } from "../../ui/states.tsx";
import { AgentNotice, canAnswer } from "./AgentNotice.tsx";
import { ChatHeader } from "./ChatHeader.tsx";
import classes from "./ChatView.module.css";
import { Composer, newIdempotencyKey } from "./Composer.tsx";
import { ConversationMenu } from "./ConversationMenu.tsx";
import { ConversationDocument, SendMessageDocument, StopRunDocument } from "./generated/graphql.ts";
import { Notice } from "./Notice.tsx";
import { chatTexts } from "./texts.ts";
import { Transcript } from "./Transcript.tsx";
import { startTurn } from "./turns.ts";
import { useRestore } from "./use-restore.ts";
import { useTurns } from "./use-turns.ts";

export function Conversation({ id, listButton }: { id: string; listButton: ReactNode }): ReactNode {
  const t = useTexts(chatTexts);
  const [details, refetchDetails] = useQuery({ query: ConversationDocument, variables: { id } });
  const { turns, reload, begin, end, ...transcript } = useTurns(id);
  const [, sendMessage] = useMutation(SendMessageDocument);
  const [, stopRun] = useMutation(StopRunDocument);
  const restore = useRestore(id);
  const [resending, startResend] = useTransition();

  const conversation = details.data?.conversation;
  const agent = conversation?.agent;
  const lastTurn = turns?.at(-1);
  const ready = Boolean(turns && canAnswer(agent) && !conversation?.trashed && !lastTurn?.going);
  const error = details.error ?? transcript.error;
  const gone = errorDetails(error).code === "NOT_FOUND";

  async function send(text: string, idempotencyKey: string): Promise<Outcome> {
    const input = { agentId: agent!.id, conversationId: id, text, idempotencyKey };
    const outcome = await sendMessage({ input });
    if (outcome.data) begin(startTurn(outcome.data.sendMessage, text));
    // Another tab has a run going here: show it.
    if (errorDetails(outcome.error).code === "CONFLICT") await reload();
    return outcome;
  }

  async function sendAgain(): Promise<void> {
    notifyError((await send(lastTurn!.question, newIdempotencyKey())).error);
  }

  async function stop(): Promise<void> {
    notifyError((await stopRun({ id: lastTurn!.runId })).error);
  }

  function retry(): Promise<void> {
    refetchDetails();
    return reload();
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
        {conversation && <ConversationMenu conversation={conversation} />}
      </ChatHeader>
      {turns && conversation ? (
        <Transcript
          turns={turns}
          agentName={agent?.name ?? t.agent}
          onTurnEnded={end}
          onSendAgain={ready && !resending ? () => startResend(sendAgain) : undefined}
        />
      ) : (
        <div className={classes.body}>
          {!error && <LoadingState />}
          {error && (gone ? <NotFound /> : <ErrorState error={error} onRetry={retry} />)}
        </div>
      )}
      {!gone && (
        <Composer
          draftName={id}
          agent={agent}
          ready={ready}
          notice={notice}
          onSend={send}
          onStop={lastTurn?.going ? stop : undefined}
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
