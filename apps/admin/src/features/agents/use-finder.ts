import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { type CombinedError, type TypedDocumentNode, useQuery } from "urql";
import type { Item } from "./selection.ts";

/** Names are unique only per owner, so someone else's things carry their owner's name. */
export type Choice = Item & { ownerName?: string };

/** A search among things of one kind. */
export interface Finder {
  typed: string;
  setTyped: (text: string) => void;
  /** Nothing is fetched before this. */
  start: () => void;
  choices: Choice[];
  /** The choices do not answer what is typed yet. */
  pending: boolean;
  hasMore: boolean;
  error?: CombinedError;
}

type Search<Node> = TypedDocumentNode<
  { found: { nodes: Node[]; pageInfo: { hasNextPage: boolean } } },
  { search?: string | null }
>;

export function useFinder<Node>(query: Search<Node>, offer: (nodes: Node[]) => Choice[]): Finder {
  const [started, setStarted] = useState(false);
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  const [{ data, error, fetching }] = useQuery({
    query,
    variables: { search: search || undefined },
    pause: !started,
  });
  return {
    typed,
    setTyped,
    start: () => setStarted(true),
    choices: offer(data?.found.nodes ?? []),
    pending: fetching || search !== typed.trim(),
    hasMore: data?.found.pageInfo.hasNextPage ?? false,
    error,
  };
}
