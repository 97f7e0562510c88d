import { useEffect, useState } from "react";
import { type Client, type CombinedError, useClient } from "urql";
import {
  type AgentContextPatch,
  type AgentFragment,
  type OutlookFragment,
  SavedOutlookDocument,
  TryAgentDocument,
} from "./generated/graphql.ts";

const TYPING_PAUSE = 300;

interface Question {
  id: string;
  userId: string | undefined;
  context: AgentContextPatch | undefined;
}

export interface Forecast {
  outlook: OutlookFragment | null | undefined;
  error: CombinedError | undefined;
  /** Whose run it is about. Undefined is the viewer's. */
  userId: string | undefined;
  ofDraft: boolean;
}

async function ask(client: Client, { id, userId, context }: Question): Promise<Forecast> {
  if (context) {
    const { data, error } = await client.mutation(TryAgentDocument, { id, userId, context });
    return { outlook: data?.updateAgent.agent, error, userId, ofDraft: true };
  }
  const fresh = { requestPolicy: "network-only" } as const;
  const { data, error } = await client.query(SavedOutlookDocument, { id, userId }, fresh);
  return { outlook: data?.agent, error, userId, ofDraft: false };
}

/** What a person's run would get, from a dry run if there are unsaved changes. */
export function useOutlook(
  { id, revision, enabled, trashed, visibility }: AgentFragment,
  context: AgentContextPatch | undefined,
  userId: string | undefined,
): Forecast | undefined {
  const client = useClient();
  const [forecast, setForecast] = useState<Forecast>();
  // The question is asked again whenever anything that its answer depends on has changed.
  const asked = JSON.stringify({ id, userId, context, revision, enabled, trashed, visibility });

  useEffect(() => {
    const question: Question = JSON.parse(asked);
    let current = true;
    const timer = setTimeout(
      async () => {
        const answer = await ask(client, question);
        if (current) setForecast(answer);
      },
      question.context ? TYPING_PAUSE : 0,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [client, asked]);

  return forecast;
}
