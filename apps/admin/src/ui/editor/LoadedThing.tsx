import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { UseQueryResponse } from "urql";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../links.tsx";
import { DeadEnd, ErrorState, LoadingState } from "../states.tsx";
import { editorTexts } from "./texts.ts";

interface LoadedThingProps<Thing> {
  query: UseQueryResponse<{ thing: Thing | null }>;
  list: "/skills" | "/agents";
  children: (thing: Thing) => ReactNode;
}

/** Shows the thing that a page is about, or else why it is not there. */
export function LoadedThing<Thing>({ query, list, children }: LoadedThingProps<Thing>): ReactNode {
  const t = useTexts(editorTexts);
  const [{ data, error, fetching, stale }, refetch] = query;
  if (data?.thing) return children(data.thing);
  if (fetching || stale) return <LoadingState />;
  if (error && errorDetails(error).code !== "NOT_FOUND")
    return <ErrorState error={error} onRetry={() => refetch()} />;
  const action = (
    <ButtonLink to={list} variant="default">
      {t.backToList}
    </ButtonLink>
  );
  return <DeadEnd icon={SearchX} title={t.notFound} description={t.notFoundHint} action={action} />;
}
