import { useCallback, useLayoutEffect, useRef } from "react";
import { useDraft } from "../../lib/drafts.ts";

/** Undefined erases the draft. */
type Change<Value> = (old: Value) => Value | undefined;

/** A draft that an upload or an undo can still change later, when its view may be gone. */
export function useChangingDraft<Value>(
  name: string,
  empty: Value,
): [Value, (change: Change<Value>) => void] {
  const [value = empty, set, clear] = useDraft<Value | undefined>(name, undefined);
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value), [value]);

  const apply = useCallback(
    (change: Change<Value>) => {
      const changed = change(latest.current);
      latest.current = changed ?? empty;
      if (changed === undefined) clear();
      else set(changed);
    },
    [empty, set, clear],
  );
  return [value, apply];
}
