import type { Client } from "urql";
import { onEnd, pipe, subscribe, type Subscription } from "wonka";
import { errorDetails } from "../../lib/errors.ts";
import { RunEventsDocument } from "./generated/graphql.ts";
import type { RunEvent } from "./turns.ts";

const REFUSALS = ["NOT_FOUND", "FORBIDDEN", "BAD_INPUT"];

interface RunListener {
  onEvent: (event: RunEvent) => void;
  onDropped: () => void;
}

/** Reports each of a run's events once, from its first to its last. Returns how to stop. */
export function followRun(client: Client, runId: string, listener: RunListener): () => void {
  let after: string | undefined;
  let following = true;
  let drops = 0;
  let stream: Subscription;
  let timer: ReturnType<typeof setTimeout>;

  function report(event: RunEvent): void {
    if (event.__typename === "DoneEvent" || event.__typename === "ErrorEvent") following = false;
    listener.onEvent(event);
  }

  function connect(): void {
    stream = pipe(
      client.subscription(RunEventsDocument, { runId, after }),
      onEnd(reconnect),
      subscribe(({ data, error, hasNext }) => {
        const { code = "" } = errorDetails(error);
        if (REFUSALS.includes(code)) {
          report({ __typename: "ErrorEvent", code, message: error!.graphQLErrors[0]!.message });
        }
        // urql repeats the last event alongside an error and when the stream ends.
        if (error || !hasNext || !data) return;
        after = data.runEvents.cursor;
        drops = 0;
        report(data.runEvents);
      }),
    );
  }

  function reconnect(): void {
    if (!following) return;
    listener.onDropped();
    timer = setTimeout(connect, Math.min(250 * 2 ** drops++, 3000));
  }

  connect();
  return () => {
    following = false;
    clearTimeout(timer);
    stream.unsubscribe();
  };
}
