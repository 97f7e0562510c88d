import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { ExchangeFragment } from "./generated/graphql.ts";
import { MessageList } from "./MessageList.tsx";
import { texts } from "./texts.ts";

/** The sender's preview and the managers' page both show this, so that they cannot differ. */
export function ExchangeView({ exchange }: { exchange: ExchangeFragment }): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack gap="sm">
      <MessageList messages={exchange.messages} />
      {exchange.subagents.map(({ runId, messages }, index) => (
        <div key={runId}>
          <Text size="sm" fw={600} mb={6}>
            {t.subagentWork(index + 1)}
          </Text>
          <MessageList messages={messages} />
        </div>
      ))}
    </Stack>
  );
}
