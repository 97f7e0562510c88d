import { type CombinedError, type TypedDocumentNode, useQuery } from "urql";
import { type Typing, useTyping } from "../../ui/SearchPicker.tsx";
import type { Item } from "./selection.ts";

/** Names are unique only per owner, so someone else's things carry their owner's name. */
export type Choice = Item & { ownerName?: string };

/** A search among things of one kind. */
export interface Finder {
  typing: Typing;
  query: { fetching: boolean; error?: CombinedError };
  choices: Choice[];
  hasMore: boolean;
}

type Search<Node> = TypedDocumentNode<
  { found: { nodes: Node[]; pageInfo: { hasNextPage: boolean } } },
  { search?: string | null }
>;

export function useFinder<Node>(
  document: Search<Node>,
  offer: (nodes: Node[]) => Choice[],
): Finder {
  const typing = useTyping();
  const [query] = useQuery({
    query: document,
    variables: { search: typing.search },
    pause: !typing.started,
  });
  const found = query.data?.found;
  return {
    typing,
    query,
    choices: offer(found?.nodes ?? []),
    hasMore: found?.pageInfo.hasNextPage ?? false,
  };
}
