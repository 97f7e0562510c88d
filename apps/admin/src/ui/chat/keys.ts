import type { KeyboardEvent } from "react";

/** The key belongs to an input method. */
export function isComposing(event: KeyboardEvent): boolean {
  // Safari ends the composition before it reports the Enter that confirmed it, as code 229.
  return event.nativeEvent.isComposing || event.keyCode === 229;
}
