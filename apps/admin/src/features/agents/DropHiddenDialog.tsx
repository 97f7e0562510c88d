import { sameValue, SELECTION_FIELDS, type SelectionField } from "@cadre/rules";
import { type ReactNode, useState } from "react";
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
  const [consent, setConsent] = useState({ values: editor.values, fields: [] as SelectionField[] });
  if (code !== "DROPS_HIDDEN" || !field) return null;
  const fields = [...(sameValue(consent.values, editor.values) ? consent.fields : []), field];

  async function confirm(): Promise<Outcome> {
    setConsent({ values: editor.values, fields });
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
