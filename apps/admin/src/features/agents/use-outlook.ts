import { useDidUpdate } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { type CombinedError, useClient, useQuery } from "urql";
import {
  type AgentContextPatch,
  type AgentFragment,
  type OutlookFragment,
  SavedOutlookDocument,
  TryAgentDocument,
} from "./generated/graphql.ts";
import type { OwnChoice } from "./use-own-choices.ts";

const TYPING_PAUSE = 300;

export type Effective = OutlookFragment["effective"];

export interface Forecast {
  outlook: OutlookFragment | null | undefined;
  error: CombinedError | undefined;
  /** Whose run it is about. Undefined is the viewer's. */
  userId: string | undefined;
  ofDraft: boolean;
}

/** What a person's run would get, from a dry run if there are unsaved changes. */
export function useOutlook(
  { id, revision, enabled, trashed }: AgentFragment,
  context: AgentContextPatch | undefined,
  userId: string | undefined,
  choices: OwnChoice[],
): Forecast | undefined {
  const client = useClient();
  const [saved, refetch] = useQuery({ query: SavedOutlookDocument, variables: { id, userId } });
  useDidUpdate(() => refetch({ requestPolicy: "network-only" }), [revision, enabled, trashed]);

  const [tried, setTried] = useState<Forecast>();
  if (!context && tried) setTried(undefined);
  // Whatever changes the saved agent's outlook changes the draft's too.
  const trial = context && JSON.stringify({ context, over: saved.data, choices });

  useEffect(() => {
    if (!trial) return undefined;
    let current = true;
    const timer = setTimeout(async () => {
      const variables = { id, userId, context: JSON.parse(trial).context };
      const { data, error } = await client.mutation(TryAgentDocument, variables);
      if (current) setTried({ outlook: data?.updateAgent.agent, error, userId, ofDraft: true });
    }, TYPING_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [client, id, userId, trial]);

  if (tried) return tried;
  return (
    saved.operation && {
      outlook: saved.data?.agent,
      error: saved.error,
      userId: saved.operation.variables.userId ?? undefined,
      ofDraft: false,
    }
  );
}
