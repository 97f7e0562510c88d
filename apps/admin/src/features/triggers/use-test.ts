import { useEffect, useRef, useState } from "react";
import { type CombinedError, useClient } from "urql";
import { onEnd, pipe, subscribe, type Subscription } from "wonka";
import type { Case } from "./cases.ts";
import {
  type TrialFragment,
  TriggerTestDocument,
  type TriggerTestInput,
  type TriggerTestSubscription,
} from "./generated/graphql.ts";

export type Progress = TriggerTestSubscription["triggerTest"];
export type TestInput = TriggerTestInput & { cases: Case[]; descriptions: string[] };

export interface Findings {
  input: TestInput;
  progress: Progress;
  trials: TrialFragment[];
}

export interface Test {
  running: boolean;
  /** Those of the last test that began, so a refused one takes nothing away. */
  findings: Findings | undefined;
  error: CombinedError | undefined;
  start: (input: TestInput) => void;
  stop: () => void;
}

/** A broken stream is not opened again: that would repeat calls that cost money. */
export function useTest(): Test {
  const client = useClient();
  const [running, setRunning] = useState(false);
  const [findings, setFindings] = useState<Findings>();
  const [error, setError] = useState<CombinedError>();
  const stream = useRef<Subscription>(undefined);
  const stop = (): void => stream.current?.unsubscribe();
  useEffect(() => stop, []);

  function start(input: TestInput): void {
    setRunning(true);
    setError(undefined);
    let trials: TrialFragment[] = [];
    stream.current = pipe(
      client.subscription(TriggerTestDocument, { input }),
      onEnd(() => setRunning(false)),
      subscribe(({ data, error: failure, hasNext }) => {
        if (failure) setError(failure);
        // urql repeats the last event alongside an error and when the stream ends.
        if (failure || !hasNext || !data) return;
        const progress = data.triggerTest;
        trials = progress.trial ? [...trials, progress.trial] : [];
        setFindings({ input, progress, trials });
      }),
    );
  }

  return { running, findings, error, start, stop };
}
