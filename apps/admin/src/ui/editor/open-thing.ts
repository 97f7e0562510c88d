import { createContext } from "react";

interface OpenThingState {
  /** Undefined for something new. */
  writableFields?: readonly string[];
  /** It was deleted or unshared while it was open. */
  gone?: boolean;
  /** Who made the revision that is shown, if that happened while it was open. */
  savedBy?: string;
}

/** What the page knows about the thing that its editor has open. */
export const OpenThing = createContext<OpenThingState>({});
