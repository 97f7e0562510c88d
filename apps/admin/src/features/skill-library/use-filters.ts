import { useNavigate } from "@tanstack/react-router";
import type { KeptSearch } from "../../ui/use-search-text.ts";

interface Filters<Search> {
  change: (changes: Search) => void;
  text: KeptSearch;
}

/** Changes the filters in the address, without a step in the history for each. */
export function useFilters<Search extends { q?: string }>(search: Search): Filters<Search> {
  const navigate = useNavigate();

  function change(changes: object): void {
    void navigate({
      to: ".",
      search: (old: object) => ({ ...old, ...changes }),
      replace: true,
      resetScroll: false,
    });
  }

  return {
    change,
    text: { value: search.q ?? "", onChange: (q) => change({ q: q || undefined }) },
  };
}
