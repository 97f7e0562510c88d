import { createContext, useMemo, useState } from "react";
import { useClient } from "urql";
import { errorDetails, type Outcome } from "../../lib/errors.ts";
import { notifyError } from "../problems.tsx";
import { attachmentsInput } from "./use-attachments.ts";
import {
  EditMessageDocument,
  RetryRunDocument,
  SwitchBranchDocument,
} from "./generated/graphql.ts";
import { startTurn, type Turn } from "./turns.ts";
import type { Edit } from "./use-edits.ts";
import type { Spot, Turns } from "./use-turns.ts";

export interface Branching {
  /** An edit can be sent now. */
  canSend: boolean;
  canSwitch: boolean;
  edit: (runId: string, edit: Edit) => Promise<Outcome>;
  /** When it is not possible, the server says why. */
  retry: (turn: Turn) => Promise<void>;
  /** Shows a turn, on whichever branch it is. */
  goTo: (spot: Spot) => Promise<void>;
}

/** For the few turns that have siblings or an editor. */
export const BranchingContext = createContext<Branching | undefined>(undefined);

export function useBranching({ turns, begin, reload }: Turns, ready: boolean): Branching {
  const client = useClient();
  const [busy, setBusy] = useState(false);
  const going = Boolean(turns?.at(-1)?.going);

  return useMemo(() => {
    async function attempt(action: () => Promise<Outcome>): Promise<Outcome> {
      setBusy(true);
      const outcome = await action();
      // Another tab has a run going here: show it.
      if (errorDetails(outcome.error).code === "CONFLICT" && !going) await reload();
      setBusy(false);
      return outcome;
    }

    async function edit(runId: string, { text, attachments, key }: Edit): Promise<Outcome> {
      const input = {
        runId,
        text,
        attachments: attachmentsInput(attachments),
        idempotencyKey: key,
      };
      const { data, error } = await client.mutation(EditMessageDocument, { input });
      if (data) begin(startTurn(data.editMessage, text, attachments));
      return { error };
    }

    async function retry({ runId, question, attachments }: Turn): Promise<Outcome> {
      const { data, error } = await client.mutation(RetryRunDocument, { input: { runId } });
      if (data) begin(startTurn(data.retryRun, question, attachments));
      return { error };
    }

    async function goTo(spot: Spot): Promise<Outcome> {
      const { error } = await client.mutation(SwitchBranchDocument, { runId: spot.runId });
      if (!error) await reload(spot);
      return { error };
    }

    return {
      canSend: ready && !busy,
      canSwitch: !going && !busy,
      edit: (runId, changed) => attempt(() => edit(runId, changed)),
      async retry(turn) {
        if (!busy) notifyError((await attempt(() => retry(turn))).error);
      },
      goTo: async (spot) => notifyError((await attempt(() => goTo(spot))).error),
    };
  }, [client, begin, reload, ready, busy, going]);
}
