import type { CombinedError, OperationResult } from "urql";
import { onEnd, pipe, type Source, subscribe, type Subscription } from "wonka";
import { errorDetails } from "./errors.ts";

const REFUSALS = ["NOT_FOUND", "FORBIDDEN", "BAD_INPUT"];

interface Subscriber<Data> {
  /** Called for each connection, so that it can say where to resume. */
  open: () => Source<OperationResult<Data>>;
  onData: (data: Data) => void;
  /** The server said no, so there is no further try. */
  onRefused: (error: CombinedError) => void;
  onDropped?: () => void;
}

/** Connects again whenever the stream breaks or ends. Returns how to stop. */
export function staySubscribed<Data>(subscriber: Subscriber<Data>): () => void {
  let wanted = true;
  let drops = 0;
  let stream: Subscription;
  let timer: ReturnType<typeof setTimeout>;

  function receive({ data, error, hasNext }: OperationResult<Data>): void {
    if (error && REFUSALS.includes(errorDetails(error).code ?? "")) {
      if (wanted) subscriber.onRefused(error);
      wanted = false;
    }
    // urql repeats the last event alongside an error and when the stream ends.
    if (error || !hasNext || !data) return;
    drops = 0;
    subscriber.onData(data);
  }

  function connect(): void {
    stream = pipe(subscriber.open(), onEnd(reconnect), subscribe(receive));
  }

  function reconnect(): void {
    if (!wanted) return;
    subscriber.onDropped?.();
    timer = setTimeout(connect, Math.min(250 * 2 ** drops++, 3000));
  }

  connect();
  return () => {
    wanted = false;
    clearTimeout(timer);
    stream.unsubscribe();
  };
}
