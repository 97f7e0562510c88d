import { useCallback } from "react";
import type { Attachment } from "./turns.ts";
import { useChangingDraft } from "./use-changing-draft.ts";

export interface Edit {
  text: string;
  attachments: Attachment[];
  /** For idempotency. It changes with the content. */
  key: string;
}

/** Undefined ends the edit. */
export type SetEdit = (runId: string, edit: Edit | undefined) => void;

const NONE: Record<string, Edit> = {};

/** A conversation's edits in progress, by run. They are drafts, on whichever branch. */
export function useEdits(conversationId: string | undefined): [Record<string, Edit>, SetEdit] {
  const [edits, change] = useChangingDraft(`edits:${conversationId}`, NONE);
  const setEdit = useCallback<SetEdit>(
    (runId, edit) =>
      change(({ [runId]: _old, ...others }) => {
        if (edit) return { ...others, [runId]: edit };
        return Object.keys(others).length > 0 ? others : undefined;
      }),
    [change],
  );
  return [edits, setEdit];
}
