import { sameValue, SELECTION_FIELDS, type SelectionField } from "@cadre/rules";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { errorDetails, type Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import type { Editor } from "../../ui/editor/use-editor.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { texts } from "./texts.ts";
import type { AgentValues } from "./values.ts";

interface DropHiddenDialogProps {
  editor: Editor<AgentValues>;
  onConfirm: (fields: SelectionField[]) => Promise<void>;
}

export function DropHiddenDialog({ editor, onConfirm }: DropHiddenDialogProps): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { code, field: path, hiddenCount = 0 } = errorDetails(editor.error);
  const field = SELECTION_FIELDS.find((name) => path === `context.${name}`);

  // One save can be refused for one selection after another. Consent holds for that save alone.
  const save = [editor.base.revision, editor.values];
  const [consent, setConsent] = useState({ save, fields: [] as SelectionField[] });
  // Another's save may have added more than the question counted, so it is asked anew.
  const withdraw = useEffectEvent(() => {
    if (code === "DROPS_HIDDEN") editor.dismissError();
  });
  useEffect(() => withdraw(), [editor.base.revision]);
  if (code !== "DROPS_HIDDEN" || !field) return null;
  const fields = [...(sameValue(consent.save, save) ? consent.fields : []), field];

  async function confirm(): Promise<Outcome> {
    setConsent({ save, fields });
    void onConfirm(fields);
    return {};
  }

  return (
    <ConfirmDialog
      opened
      onClose={editor.dismissError}
      title={t.dropTitle}
      confirmLabel={t.dropConfirm}
      onConfirm={confirm}
    >
      {t.dropWarning(hiddenCount, labels[field])}
    </ConfirmDialog>
  );
}
