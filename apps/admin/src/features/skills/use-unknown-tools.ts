import { useQuery } from "urql";
import { UnknownToolsDocument } from "./generated/graphql.ts";

/** Those of the names that no tool within the viewer's reach answers to. */
export function useUnknownTools(names: string[]): string[] {
  const variables = { names };
  const [{ data }] = useQuery({ query: UnknownToolsDocument, variables, pause: !names.length });
  return names.filter((name) => data?.unknownTools.includes(name));
}
