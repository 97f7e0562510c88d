import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { LoadedThing } from "../../ui/editor/LoadedThing.tsx";
import { ServerDocument } from "./generated/graphql.ts";
import { ServerEditor } from "./ServerEditor.tsx";

export function ServerView(): ReactNode {
  const { id } = useParams({ strict: false });
  return id && <SavedServer key={id} id={id} />;
}

function SavedServer({ id }: { id: string }): ReactNode {
  const query = useQuery({ query: ServerDocument, variables: { id } });
  const [, refetch] = query;
  return (
    <LoadedThing query={query} list="/servers">
      {(server) => <ServerEditor server={server} refetch={refetch} />}
    </LoadedThing>
  );
}
