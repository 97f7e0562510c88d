import { Button, Group, Text, TextInput, UnstyledButton } from "@mantine/core";
import { type MouseEvent, type ReactNode, useId, useState } from "react";
import { useMutation } from "urql";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import { ErrorAlert } from "../problems.tsx";
import { ConnectButton } from "../servers/ConnectButton.tsx";
import { commonTexts } from "../texts.ts";
import { AnswerRequestDocument, type Decision, type RequestKind } from "./generated/graphql.ts";
import { announceInboxChange } from "./inbox-changes.ts";
import { requestTexts } from "./request-texts.ts";
import classes from "./RequestCard.module.css";
import type { ToolRequest } from "./turns.ts";

const MAX_ANSWER_LENGTH = 10_000;

interface RequestAnswerProps {
  request: ToolRequest;
  agentName: string;
  footer: ReactNode;
  onAnswering: () => void;
  onAnswered: (request: ToolRequest) => void;
}

/** The ways to answer a request that is pending. */
export function RequestAnswer({ request, agentName, ...props }: RequestAnswerProps): ReactNode {
  const t = useTexts(requestTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const formId = useId();
  const alwaysId = useId();
  const [typed, setTyped] = useState("");
  const [{ fetching, error }, answerRequest] = useMutation(AnswerRequestDocument);
  const isQuestion = request.kind === "QUESTION";
  const written = typed.trim() || undefined;
  const expiry = new Date(request.expiresAt).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  async function answer(decision: Decision, text?: string): Promise<void> {
    props.onAnswering();
    const { data } = await answerRequest({ input: { id: request.id, decision, text } });
    announceInboxChange();
    if (data) props.onAnswered(data.answerRequest);
  }

  const answering = (decision: Decision, text?: string) => ({
    disabled: fetching,
    // The second half of a double click may land on the next request.
    onClick: ({ detail }: MouseEvent) => detail < 2 && answer(decision, text),
  });

  const refuseButton = (
    <Button type="submit" form={formId} variant="default" disabled={fetching}>
      {t.refuse}
    </Button>
  );
  const buttons: Record<RequestKind, ReactNode> = {
    APPROVAL: (
      <>
        {refuseButton}
        {request.canAlways && (
          <Button variant="default" aria-describedby={alwaysId} {...answering("ALWAYS")}>
            {t.always}
          </Button>
        )}
        <Button {...answering("APPROVE")}>{t.approve}</Button>
      </>
    ),
    QUESTION: (
      <>
        <Button variant="default" {...answering("REFUSE")}>
          {t.skip}
        </Button>
        <Button type="submit" form={formId} disabled={fetching || !written}>
          {t.answer}
        </Button>
      </>
    ),
    CONNECTION: (
      <>
        {refuseButton}
        <Button variant="default" {...answering("APPROVE")}>
          {common.retry}
        </Button>
        <ConnectButton serverId={request.serverId!} onConnected={() => void answer("APPROVE")} />
      </>
    ),
  };

  return (
    <>
      <ErrorAlert error={error} />
      {request.options.length > 0 && (
        <Group role="group" aria-label={t.options} gap={6}>
          {request.options.map((option, index) => (
            <UnstyledButton
              key={index}
              className={classes.option}
              {...answering("APPROVE", option)}
            >
              {option}
            </UnstyledButton>
          ))}
        </Group>
      )}
      <div className={classes.answer}>
        {/* The buttons are outside it, since the submit of a dialog among them would bubble here. */}
        <form
          id={formId}
          onSubmit={(event) => {
            event.preventDefault();
            void answer(isQuestion ? "APPROVE" : "REFUSE", written);
          }}
        >
          <TextInput
            aria-label={isQuestion ? t.ownAnswer : t.reason}
            placeholder={isQuestion ? t.ownAnswer : t.reason}
            maxLength={MAX_ANSWER_LENGTH}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </form>
        <Group gap="xs" ml="auto" justify="flex-end">
          {buttons[request.kind]}
        </Group>
      </div>
      {request.canAlways && (
        <Text id={alwaysId} size="xs" c="dimmed" className={classes.summary}>
          {t.alwaysMeans(agentName, request.toolName)}
        </Text>
      )}
      <Group justify="space-between" gap="2px 12px">
        <Text size="xs" c="dimmed">
          {t.expires(expiry)}
        </Text>
        {props.footer}
      </Group>
    </>
  );
}
