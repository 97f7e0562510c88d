import { FIELD_PERMISSIONS, MANAGER_FIELDS, OWNER_FIELDS } from "@cadre/rules";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import classes from "./editor.module.css";
import { editorTexts } from "./texts.ts";

/** Says why a field is read-only to someone who may edit others. */
export function LockNote({ field }: { field: string }): ReactNode {
  const t = useTexts(editorTexts);
  const viewer = useViewer();

  function reason(): string {
    const permission = FIELD_PERMISSIONS[field];
    if (permission && !viewer.has(permission)) return t.outsideRole;
    if (OWNER_FIELDS.includes(field)) return t.ownerOnly;
    return MANAGER_FIELDS.includes(field) ? t.managersOnly : t.outsideGrant;
  }

  return (
    <span className={classes.lock}>
      <Lock size={12} />
      {reason()}
    </span>
  );
}
