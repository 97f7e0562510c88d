import { type Exchange, makeOperation, type Operation, type OperationResult } from "urql";
import { makeSubject, merge, pipe, share, tap } from "wonka";

/**
 * Wraps the cache so that no answer to a query is older than the last mutation. The cache never
 * repeats a query that is on its way, so a view would keep what was read before the change.
 */
export function withFreshAnswers(cache: Exchange): Exchange {
  return (input) => (operations) => {
    const unanswered = new Map<number, Operation>();
    const repeats = makeSubject<Operation>();
    const cancellations = makeSubject<Operation>();

    function noteRequest(operation: Operation): void {
      // Of two requests for the same thing, the older could be answered last.
      if (unanswered.delete(operation.key) && operation.kind === "query") {
        cancellations.next(makeOperation("teardown", operation, operation.context));
      }
      if (operation.kind === "query") unanswered.set(operation.key, operation);
    }

    function repeatOvertaken({ operation, data }: OperationResult): void {
      if (operation.kind !== "mutation" || !data) return;
      // The view gets what the mutation wrote at once, and the rest with the new answer.
      for (const query of Array.from(unanswered.values())) {
        repeats.next(
          makeOperation("query", query, { ...query.context, requestPolicy: "cache-and-network" }),
        );
      }
    }

    const run = cache({
      ...input,
      forward: (requests) =>
        pipe(
          input.forward(merge([cancellations.source, pipe(requests, tap(noteRequest))])),
          tap(({ operation }) => unanswered.delete(operation.key)),
        ),
    });
    return pipe(run(pipe(merge([repeats.source, operations]), share)), tap(repeatOvertaken));
  };
}
