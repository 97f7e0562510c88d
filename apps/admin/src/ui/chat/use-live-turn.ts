import { startTransition, useEffect, useEffectEvent, useState } from "react";
import { useClient } from "urql";
import { followRun } from "./follow-run.ts";
import { applyEvent, type Turn } from "./turns.ts";

interface LiveTurn {
  turn: Turn;
  reconnecting: boolean;
}

/** Follows a turn while it is going. The state lives here so that a token redraws one turn only. */
export function useLiveTurn(stored: Turn, onEnded: (turn: Turn) => void): LiveTurn {
  const client = useClient();
  const [live, setLive] = useState<LiveTurn>({ turn: stored, reconnecting: false });

  const follow = useEffectEvent(() => {
    let turn = stored;
    return followRun(client, turn.runId, {
      onEvent(event) {
        turn = applyEvent(turn, event);
        // As a transition, drawing the answer gives way to typing.
        if (turn.going) startTransition(() => setLive({ turn, reconnecting: false }));
        else onEnded(turn);
      },
      onDropped: () => setLive({ turn, reconnecting: true }),
    });
  });
  useEffect(() => (stored.going ? follow() : undefined), [stored.runId, stored.going]);

  return stored.going ? live : { turn: stored, reconnecting: false };
}
