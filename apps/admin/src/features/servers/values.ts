import type { Version } from "../../ui/editor/rebase.ts";
import type { ServerFragment, UpdateMcpServerInput } from "./generated/graphql.ts";

/** What a draft holds. Secrets are not among it. */
export interface ServerValues {
  name: string;
  description: string;
  url: string;
  command: string;
  /** One a line. */
  args: string;
  operations: string[];
  trusted: boolean;
}

export function versionOf(server: ServerFragment): Version<ServerValues> {
  const { revision, name, description, trusted } = server;
  const { url = "", command = "", args = [], operations = [] } = server.settings ?? {};
  return {
    revision,
    values: { name, description, url, command, args: args.join("\n"), operations, trusted },
  };
}

export function inputOf({
  args,
  ...changes
}: Partial<ServerValues>): Omit<UpdateMcpServerInput, "id"> {
  return { ...changes, args: args?.split("\n").filter(Boolean) };
}

export function pointsElsewhere(before: ServerValues, after: ServerValues): boolean {
  const originOf = ({ url }: ServerValues): string | undefined => URL.parse(url)?.origin;
  return before.command !== after.command || originOf(before) !== originOf(after);
}
