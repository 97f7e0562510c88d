import { useRef, useState } from "react";
import { useClient } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import {
  type FeedbackFragment,
  RateRunDocument,
  type Rating,
  SendFeedbackDocument,
  WithdrawFeedbackDocument,
} from "./generated/graphql.ts";

type Stored = FeedbackFragment | null;

export interface OwnFeedback {
  feedback: Stored;
  /** Null removes it all. Without a comment, the stored one stays. */
  rate: (rating: Rating | null, comment?: string) => Promise<Outcome>;
  send: () => Promise<Outcome>;
  withdraw: () => Promise<Outcome>;
}

/** Follows its own changes, because a transcript is read only once. */
export function useFeedback(runId: string, loaded: Stored): OwnFeedback {
  const client = useClient();
  const [state, setState] = useState({ loaded, feedback: loaded });
  if (state.loaded !== loaded) setState({ loaded, feedback: loaded });
  const latest = useRef<Promise<Outcome>>(undefined);

  /** One at a time, so that the last of several quick clicks is the one that stays. */
  function change<Data>(
    request: () => PromiseLike<Outcome & { data?: Data }>,
    read: (data: Data) => Stored,
  ): Promise<Outcome> {
    latest.current = Promise.resolve(latest.current).then(async () => {
      const { data, error } = await request();
      if (data && !error) setState((old) => ({ ...old, feedback: read(data) }));
      return { error };
    });
    return latest.current;
  }

  return {
    feedback: state.feedback,
    rate: (rating, comment) =>
      change(
        () => client.mutation(RateRunDocument, { input: { runId, rating, comment } }),
        (data) => data.rateRun,
      ),
    send: () =>
      change(
        () => client.mutation(SendFeedbackDocument, { runId }),
        (data) => data.sendFeedback,
      ),
    withdraw: () =>
      change(
        () => client.mutation(WithdrawFeedbackDocument, { runId }),
        (data) => data.withdrawFeedback,
      ),
  };
}
