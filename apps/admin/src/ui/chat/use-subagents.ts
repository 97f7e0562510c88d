import { useDocumentVisibility } from "@mantine/hooks";
import {
  createContext,
  startTransition,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { useClient } from "urql";
import { pipe, tap } from "wonka";
import { staySubscribed } from "../../lib/stay-subscribed.ts";
import { SubagentEventsDocument } from "./generated/graphql.ts";
import { applySubagentEvent, type SubagentEvent, type SubagentRun } from "./subagents.ts";
import {
  pendingRequests,
  type RunEvent,
  type ToolRequest,
  withAnswer,
  type Work,
} from "./turns.ts";

export interface Subagents {
  runs: SubagentRun[];
  /** No more will come. */
  complete: boolean;
  /** Those of a turn that has ended are read only when someone looks. */
  load: () => void;
}

export const SubagentsContext = createContext<Subagents | undefined>(undefined);

interface SubagentsOptions {
  rootId: string;
  going: boolean;
  /** The turn has called a subagent. */
  delegates: boolean;
  /** Not called for the replay of a turn that had ended. */
  onEvent: (event: RunEvent, before: Work) => void;
}

interface FollowedSubagents {
  subagents: Subagents;
  showSubagentAnswer: (request: ToolRequest) => void;
  pendingBelow: () => ToolRequest[];
}

/** Follows all the subagents of a turn on one connection. */
export function useSubagents({
  rootId,
  going,
  delegates,
  onEvent,
}: SubagentsOptions): FollowedSubagents {
  const client = useClient();
  const latest = useRef<SubagentRun[]>([]);
  const [runs, setRuns] = useState<SubagentRun[]>([]);
  const [wasLive] = useState(going);
  const [unfolded, setUnfolded] = useState(false);
  const [complete, setComplete] = useState(false);
  // A browser has six connections for all its tabs, and a tab that comes back gets a replay.
  const visible = useDocumentVisibility() === "visible";
  const wanted = visible && !complete && (unfolded || (wasLive && delegates));

  const receive = useEffectEvent((received: SubagentEvent) => {
    const before = latest.current.find(({ runId }) => runId === received.runId);
    if (wasLive && before?.going) onEvent(received.event, before);
    latest.current = applySubagentEvent(latest.current, received);
    startTransition(() => setRuns(latest.current));
  });
  const completeIfOver = useEffectEvent(() => startTransition(() => setComplete(!going)));

  useEffect(() => {
    if (!wanted) return undefined;
    let broke = false;
    return staySubscribed({
      open: () =>
        pipe(
          client.subscription(SubagentEventsDocument, { runId: rootId }),
          tap(({ error }) => (broke = Boolean(error))),
        ),
      onData: (data) => receive(data.subagentEvents),
      onRefused: () => setComplete(true),
      // The server closes the stream once the run has ended and all is told.
      onDropped: () => broke || completeIfOver(),
    });
  }, [client, rootId, wanted]);

  const showSubagentAnswer = useCallback((request: ToolRequest) => {
    latest.current = latest.current.map((run) => withAnswer(run, request));
    setRuns(latest.current);
  }, []);

  return {
    subagents: useMemo(() => ({ runs, complete, load: () => setUnfolded(true) }), [runs, complete]),
    showSubagentAnswer,
    pendingBelow: () => latest.current.flatMap(pendingRequests),
  };
}
