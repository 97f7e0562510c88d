import type { Client } from "urql";
import { errorDetails } from "../../lib/errors.ts";
import { RunEventsDocument } from "./generated/graphql.ts";
import { staySubscribed } from "../../lib/stay-subscribed.ts";
import type { RunEvent } from "./turns.ts";

interface RunListener {
  onEvent: (event: RunEvent) => void;
  onDropped: () => void;
}

/** Reports a run's events from its first to its last. Only requests repeat. Returns how to stop. */
export function followRun(client: Client, runId: string, listener: RunListener): () => void {
  let after: string | undefined;
  const stop = staySubscribed({
    open: () => client.subscription(RunEventsDocument, { runId, after }),
    onData({ runEvents: event }) {
      // A waiting run is silent. Its requests, sent again, show that the connection is back.
      if (event.__typename !== "RequestEvent") after = event.cursor;
      if (event.__typename === "DoneEvent" || event.__typename === "ErrorEvent") stop();
      listener.onEvent(event);
    },
    onRefused(error) {
      const { message } = error.graphQLErrors[0]!;
      listener.onEvent({ __typename: "ErrorEvent", code: errorDetails(error).code!, message });
    },
    onDropped: listener.onDropped,
  });
  return stop;
}
