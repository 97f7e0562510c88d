import { useDebouncedCallback } from "@mantine/hooks";
import { useState } from "react";

/** A search that its caller keeps, such as in the address. */
export interface KeptSearch {
  value: string;
  onChange: (search: string) => void;
}

interface SearchText {
  typed: string;
  type: (text: string) => void;
  /** What was typed, once the typing pauses. */
  search: string;
}

export function useSearchText(kept?: KeptSearch): SearchText {
  const [typed, setTyped] = useState(kept?.value ?? "");
  const [settled, setSettled] = useState(typed);
  const search = kept?.value ?? settled;

  // A change from outside, such as by Back, replaces the text. The echo of typing does not.
  const [lastSearch, setLastSearch] = useState(search);
  if (search !== lastSearch) {
    setLastSearch(search);
    if (search !== settled) {
      setSettled(search);
      setTyped(search);
    }
  }

  const settleSoon = useDebouncedCallback((text: string) => {
    setSettled(text);
    kept?.onChange(text);
  }, 150);

  function type(text: string): void {
    setTyped(text);
    settleSoon(text.trim());
  }
  return { typed, type, search };
}
