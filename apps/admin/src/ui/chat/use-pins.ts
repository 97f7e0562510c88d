import { useLayoutEffect, useRef } from "react";
import { useDraft } from "../../lib/drafts.ts";
import type { PinFragment } from "./generated/graphql.ts";

export type Pin = PinFragment;

interface Pins {
  shown: Pin[];
  /** Undefined while they are those that the conversation has. */
  changed: Pin[] | undefined;
  add: (pin: Pin) => void;
  remove: (pin: Pin) => void;
  /** The message went out. What was changed while it was on its way stays a draft. */
  sent: () => void;
}

function idsOf(pins: Pin[]): string {
  return pins.map(({ id }) => id).join();
}

/** A conversation's pins, with the changes that the next message will carry. */
export function usePins(draftName: string, saved: Pin[]): Pins {
  const [draft, setDraft, clearDraft] = useDraft<Pin[] | undefined>(draftName, undefined);
  const shown = draft ?? saved;
  // A lookup or a send can end several renders after it began.
  const latest = useRef(shown);
  useLayoutEffect(() => void (latest.current = shown));

  function change(pins: Pin[]): void {
    if (idsOf(pins) === idsOf(saved)) clearDraft();
    else setDraft(pins);
  }

  return {
    shown,
    changed: idsOf(shown) === idsOf(saved) ? undefined : shown,
    add(pin) {
      if (!latest.current.some(({ id }) => id === pin.id)) change([...latest.current, pin]);
    },
    remove: (pin) => change(shown.filter(({ id }) => id !== pin.id)),
    sent() {
      if (idsOf(latest.current) === idsOf(shown)) clearDraft();
    },
  };
}
