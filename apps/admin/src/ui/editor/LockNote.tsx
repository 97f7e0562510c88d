import { FIELD_PERMISSIONS } from "@cadre/rules";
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
  const permission = FIELD_PERMISSIONS[field];
  return (
    <span className={classes.lock}>
      <Lock size={12} />
      {permission && !viewer.has(permission) ? t.outsideRole : t.outsideGrant}
    </span>
  );
}
