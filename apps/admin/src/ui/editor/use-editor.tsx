import { type ReactNode, useEffect, useRef, useState } from "react";
import type { CombinedError } from "urql";
import { useDraft } from "../../lib/drafts.ts";
import { errorDetails, fieldAtFault } from "../../lib/errors.ts";
import { ErrorMessage } from "../problems.tsx";
import { changedFields, type Combiners, rebase } from "./rebase.ts";

export interface Version<Values> {
  revision: number;
  values: Values;
}

export interface Draft<Values> {
  base: Version<Values>;
  values: Values;
}

export type Send<Values> = (draft: Draft<Values>) => Promise<{
  saved?: Version<Values> | undefined;
  error?: CombinedError | undefined;
}>;

interface EditorOptions<Values> {
  draftName: string;
  /** What the server holds, or the starting values of something new. */
  saved: Version<Values>;
  readOnly: boolean;
  send: Send<Values>;
  /** Brings `saved` up to date. */
  refetch: (() => void) | undefined;
  combiners?: Combiners<Values>;
}

type Field<Values> = keyof Values & string;

export interface Conflict<Values> {
  fields: Field<Values>[];
  mine: Values;
  theirs: Values;
  /** Saves, giving up my value in these fields. */
  resolve: (takeTheirs: Field<Values>[]) => void;
}

export interface Editor<Values> extends Draft<Values> {
  readOnly: boolean;
  dirty: boolean;
  saving: boolean;
  /** Why the last save failed. */
  error: CombinedError | undefined;
  conflict: Conflict<Values> | undefined;
  errorAt: (field: Field<Values>) => ReactNode;
  change: (changes: Partial<Values>) => void;
  save: (send?: Send<Values>) => Promise<void>;
  /** Gives back a function that undoes it. */
  discard: () => () => void;
  dismissError: () => void;
}

/** A draft remembers the revision that it started from, so that a late save overwrites nobody. */
export function useEditor<Values extends object>(options: EditorOptions<Values>): Editor<Values> {
  const { saved, readOnly, combiners } = options;
  const [stored, store, discard] = useDraft<Draft<Values> | undefined>(
    options.draftName,
    undefined,
  );
  const draft = (!readOnly && stored) || { base: saved, values: saved.values };
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState<CombinedError>();
  const faulty = error && fieldAtFault(error, Object.keys(draft.values));

  const typed = useRef(draft.values);
  useEffect(() => {
    typed.current = draft.values;
  });

  function keep(next: Draft<Values>): void {
    typed.current = next.values;
    if (changedFields(next.base.values, next.values).length > 0) store(next);
    else discard();
  }

  async function submit(sent: Draft<Values>, send: Send<Values>): Promise<void> {
    if (saving) return;
    setSaving(true);
    setError(undefined);
    const reply = await send(sent);
    setSaving(false);
    setError(reply.error);
    if (errorDetails(reply.error).conflicts) options.refetch?.();
    if (!reply.saved) return;
    // What was typed while the save was on its way stays a draft.
    const sides = { base: sent.values, mine: typed.current, theirs: reply.saved.values };
    keep({ base: reply.saved, values: rebase(sides, combiners).values });
  }

  function findConflict(): Conflict<Values> | undefined {
    const { conflicts: refused, revision = 0 } = errorDetails(error);
    if (!refused || saved.revision < revision) return undefined;
    const theirs = saved.values;
    const { values, conflicts } = rebase(
      { base: draft.base.values, mine: draft.values, theirs },
      combiners,
    );
    const named = refused.map(({ field }) => field.split(".").at(-1) as Field<Values>);
    return {
      fields: [...new Set([...named, ...conflicts])],
      mine: draft.values,
      theirs,
      resolve(takeTheirs) {
        const taken = Object.fromEntries(takeTheirs.map((field) => [field, theirs[field]]));
        const resolved = { base: saved, values: { ...values, ...taken } };
        keep(resolved);
        void submit(resolved, options.send);
      },
    };
  }

  return {
    ...draft,
    readOnly,
    dirty: draft === stored,
    saving,
    error,
    conflict: findConflict(),
    errorAt: (field) => error && field === faulty && <ErrorMessage error={error} />,
    change(changes) {
      if (faulty && faulty in changes) setError(undefined);
      keep({ base: draft.base, values: { ...draft.values, ...changes } });
    },
    save: (send = options.send) => submit(draft, send),
    discard() {
      setError(undefined);
      discard();
      return () => store(draft);
    },
    dismissError: () => setError(undefined),
  };
}

interface TextProps {
  value: string;
  error: ReactNode;
  readOnly: boolean;
  onChange: (event: { currentTarget: { value: string } }) => void;
}

/** Binds a text input to one field. */
export function textProps<Name extends string, Values extends Record<Name, string>>(
  editor: Editor<Values>,
  field: Name,
): TextProps {
  return {
    value: editor.values[field],
    error: editor.errorAt(field),
    readOnly: editor.readOnly,
    onChange: (event) => editor.change({ [field]: event.currentTarget.value } as Partial<Values>),
  };
}
