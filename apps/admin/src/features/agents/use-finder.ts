import { type CombinedError, type TypedDocumentNode, useQuery } from "urql";
import { useViewer } from "../../lib/viewer.ts";
import { type Typing, useTyping } from "../../ui/SearchPicker.tsx";
import { type ChoiceFragment, ToolSearchDocument } from "./generated/graphql.ts";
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

export function useThingFinder(document: Search<ChoiceFragment>): Finder {
  const viewer = useViewer();
  return useFinder(document, (things) =>
    things.map(({ owner, ...thing }) => ({
      ...thing,
      ownerName: owner?.id === viewer.id ? undefined : owner?.name,
    })),
  );
}

/** The server answers with no more than this. */
const MOST_TOOLS_FOUND = 50;

export function useToolFinder(): Finder {
  const typing = useTyping();
  const [query] = useQuery({
    query: ToolSearchDocument,
    variables: { search: typing.search },
    pause: !typing.started,
  });
  const choices = query.data?.tools ?? [];
  return { typing, query, choices, hasMore: choices.length >= MOST_TOOLS_FOUND };
}
