import { useWindowEvent } from "@mantine/hooks";
import { startTransition, useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { useClient } from "urql";
import { followRun } from "./follow-run.ts";
import { RequestDocument } from "./generated/graphql.ts";
import { applyEvent, pendingRequests, type ToolRequest, type Turn, withAnswer } from "./turns.ts";

interface LiveTurn {
  turn: Turn;
  reconnecting: boolean;
  showAnswer: (request: ToolRequest) => void;
}

/** Follows a turn while it is going. The state lives here so that a token redraws one turn only. */
export function useLiveTurn(stored: Turn, onEnded: (turn: Turn) => void): LiveTurn {
  const client = useClient();
  const latest = useRef(stored);
  const [live, setLive] = useState({ turn: stored, reconnecting: false });

  const showAnswer = useCallback((request: ToolRequest) => {
    const turn = withAnswer(latest.current, request);
    latest.current = turn;
    setLive((old) => ({ ...old, turn }));
  }, []);

  /** A run's events do not say what was answered in another tab. */
  function rereadRequests(): void {
    for (const { id } of pendingRequests(latest.current)) {
      void client
        .query(RequestDocument, { id }, { requestPolicy: "network-only" })
        .then(({ data }) => data && showAnswer(data.request));
    }
  }
  useWindowEvent("focus", rereadRequests);

  const follow = useEffectEvent(() => {
    latest.current = stored;
    return followRun(client, stored.runId, {
      onEvent(event) {
        // Either one, after a request, can mean that it has been answered.
        if (["ToolResultEvent", "RequestEvent"].includes(event.__typename)) rereadRequests();
        const turn = applyEvent(latest.current, event);
        latest.current = turn;
        // As a transition, drawing the answer gives way to typing.
        if (turn.going) startTransition(() => setLive({ turn, reconnecting: false }));
        else onEnded(turn);
      },
      onDropped: () => setLive({ turn: latest.current, reconnecting: true }),
    });
  });
  useEffect(() => (stored.going ? follow() : undefined), [stored.runId, stored.going]);

  return { ...(stored.going ? live : { turn: stored, reconnecting: false }), showAnswer };
}
