import { Button, Group, Paper, Text, TextInput } from "@mantine/core";
import { Ban, Check, Clock, type LucideIcon, ShieldQuestion, Undo2 } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { useMutation } from "urql";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import { ErrorAlert } from "../problems.tsx";
import {
  AnswerRequestDocument,
  type Decision,
  type RequestStatus,
  type ToolRequestFragment,
} from "./generated/graphql.ts";
import { requestTexts } from "./request-texts.ts";
import classes from "./RequestCard.module.css";

const ICONS: Record<RequestStatus, LucideIcon> = {
  PENDING: ShieldQuestion,
  APPROVED: Check,
  REFUSED: Ban,
  EXPIRED: Clock,
  WITHDRAWN: Undo2,
};

interface RequestCardProps {
  request: ToolRequestFragment;
  onAnswered: (request: ToolRequestFragment) => void;
}

/** A call that waits for the person, and later what came of it. It never takes the focus unasked. */
export function RequestCard({ request, onAnswered }: RequestCardProps): ReactNode {
  const t = useTexts(requestTexts);
  const card = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const Icon = ICONS[request.status];

  return (
    <Paper
      ref={card}
      role="group"
      aria-labelledby={titleId}
      tabIndex={-1}
      withBorder
      className={classes.card}
      data-status={request.status}
    >
      <Group gap="2px 8px" justify="space-between">
        <div id={titleId} aria-live="polite" className={classes.status}>
          <Icon />
          {t.status[request.status]}
        </div>
        <Text size="xs" c="dimmed" ff="monospace">
          {request.toolName}
        </Text>
      </Group>
      {request.summary && (
        <Text inherit className={classes.summary}>
          {request.summary}
        </Text>
      )}
      <Arguments value={request.arguments} />
      {request.answer && (
        <Text size="sm" className={classes.summary}>
          <Text span inherit c="dimmed">
            {t.yourReason}
          </Text>
          {request.answer}
        </Text>
      )}
      {request.status === "PENDING" && (
        <Approval
          request={request}
          // The buttons are about to go, and a second Enter must not reach another card's.
          onAnswering={() => card.current?.focus({ preventScroll: true })}
          onAnswered={onAnswered}
        />
      )}
    </Paper>
  );
}

function Arguments({ value }: { value: unknown }): ReactNode {
  const t = useTexts(requestTexts);
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return null;
  return (
    <dl aria-label={t.arguments} className={classes.arguments}>
      {entries.map(([name, item]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof item === "string" ? item : JSON.stringify(item, null, 2)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Approval({
  request,
  onAnswering,
  onAnswered,
}: RequestCardProps & { onAnswering: () => void }): ReactNode {
  const t = useTexts(requestTexts);
  const language = useLanguage();
  const [reason, setReason] = useState("");
  const [{ fetching, error }, answerRequest] = useMutation(AnswerRequestDocument);
  const expiry = new Date(request.expiresAt).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  async function answer(decision: Decision, text?: string): Promise<void> {
    onAnswering();
    const { data } = await answerRequest({ input: { id: request.id, decision, text } });
    if (data) onAnswered(data.answerRequest);
  }

  return (
    <>
      <ErrorAlert error={error} />
      <form
        className={classes.answer}
        onSubmit={(event) => {
          event.preventDefault();
          void answer("REFUSE", reason.trim() || undefined);
        }}
      >
        <TextInput
          flex="1 1 240px"
          aria-label={t.reason}
          placeholder={t.reason}
          value={reason}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
        <Group gap="xs" ml="auto">
          <Button type="submit" variant="default" disabled={fetching}>
            {t.refuse}
          </Button>
          {/* The second half of a double click may land on the next request. */}
          <Button disabled={fetching} onClick={({ detail }) => detail < 2 && answer("APPROVE")}>
            {t.approve}
          </Button>
        </Group>
      </form>
      <Text size="xs" c="dimmed">
        {t.expires(expiry)}
      </Text>
    </>
  );
}
