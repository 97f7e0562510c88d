import { type ReactNode, useState } from "react";
import { type CombinedError, useClient } from "urql";
import { errorDetails, type Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../notify.tsx";
import { notifyError } from "../problems.tsx";
import { useFieldName } from "../shareable/field-names.ts";
import { useCaution } from "../shareable/use-caution.tsx";
import { commonTexts } from "../texts.ts";
import { RestoreRevisionDocument } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

export interface Restorer {
  restore: (revision: number, baseRevision: number) => Promise<void>;
  refusal: { revision: number; error: CombinedError } | undefined;
  asking: boolean;
  dialog: ReactNode;
}

export function useRestore(id: string, onRestored: () => void): Restorer {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const fieldName = useFieldName();
  const client = useClient();
  const { before, asking, dialog } = useCaution();
  const [refusal, setRefusal] = useState<Restorer["refusal"]>();

  async function undo(restored: number): Promise<void> {
    const variables = { id, revision: restored - 1, baseRevision: restored };
    notifyError((await client.mutation(RestoreRevisionDocument, variables)).error);
  }

  async function send(revision: number, baseRevision: number, dropHidden?: true): Promise<Outcome> {
    const variables = { id, revision, baseRevision, dropHidden };
    const { data, error } = await client.mutation(RestoreRevisionDocument, variables);
    if (!data) return { error };
    const restored = data.restoreRevision.revision;
    // Undo cannot bring back what was hidden, and must not take back someone else's save.
    const undoable = !dropHidden && restored === baseRevision + 1;
    if (restored === baseRevision) notify(t.alreadySo(revision));
    else
      notify(
        t.restored(revision),
        undoable ? { label: common.undo, run: () => undo(restored) } : undefined,
      );
    onRestored();
    return {};
  }

  async function restore(revision: number, baseRevision: number): Promise<void> {
    setRefusal(undefined);
    const { error } = await send(revision, baseRevision);
    const { code, field = "", hiddenCount = 0 } = errorDetails(error);
    if (code !== "DROPS_HIDDEN") return setRefusal(error && { revision, error });

    // A refusal shows at its revision, so the question closes either way.
    async function dropAndRestore(): Promise<Outcome> {
      const outcome = await send(revision, baseRevision, true);
      setRefusal(outcome.error && { revision, error: outcome.error });
      return {};
    }
    await before(dropAndRestore, {
      title: t.dropTitle,
      confirmLabel: t.dropConfirm,
      warning: t.dropWarning(hiddenCount, fieldName(field)),
    });
  }

  return { restore, refusal, asking, dialog };
}
