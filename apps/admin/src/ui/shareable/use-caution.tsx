import { Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { ConfirmDialog } from "../ConfirmDialog.tsx";
import { ImpactDocument } from "./generated/graphql.ts";
import { affectedCount, ImpactList } from "./ImpactList.tsx";

export interface Question {
  title: string;
  confirmLabel: string;
  /** With a warning, the question is always asked. */
  warning?: ReactNode;
  /** Without one, it is asked only if some agent uses this thing. */
  impact?: { of: string; consequence: string };
}

export type Act = () => Promise<Outcome>;

interface Caution {
  /** Acts at once if there is nothing to warn of. Otherwise the dialog takes over. */
  before: (act: Act, question: Question) => Promise<Outcome>;
  asking: boolean;
  dialog: ReactNode;
}

export function useCaution(): Caution {
  const client = useClient();
  const [asking, setAsking] = useState(false);
  const [asked, setAsked] = useState<Question & { act: Act; affected: ReactNode }>();

  async function before(act: Act, question: Question): Promise<Outcome> {
    let affected: ReactNode;
    if (question.impact) {
      const { of: id, consequence } = question.impact;
      const reply = await client.query(ImpactDocument, { id }, { requestPolicy: "network-only" });
      if (!reply.data) return reply;
      const { impact } = reply.data;
      if (affectedCount(impact) > 0)
        affected = <ImpactList impact={impact} consequence={consequence} />;
    }
    if (!affected && !question.warning) return act();
    setAsked({ ...question, act, affected });
    setAsking(true);
    return {};
  }

  // It is there before it opens, or it would not know where to return the focus.
  const dialog = (
    <ConfirmDialog
      opened={asking}
      onClose={() => setAsking(false)}
      title={asked?.title ?? ""}
      confirmLabel={asked?.confirmLabel ?? ""}
      onConfirm={() => asked!.act()}
    >
      <Stack gap="sm">
        {asked?.warning && <div>{asked.warning}</div>}
        {asked?.affected}
      </Stack>
    </ConfirmDialog>
  );
  return { before, asking, dialog };
}
