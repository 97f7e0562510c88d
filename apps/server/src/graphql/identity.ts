// Puts the caller into the context, with the rights that they have at this moment.
import type { IncomingMessage } from "node:http";
import { identify } from "@cadre/core/access";
import type { Caller, Platform } from "@cadre/core/platform";
import { type DocumentNode, Kind } from "graphql";
import type { Plugin } from "graphql-yoga";
import { arrivalOf, identified } from "../http/caller.ts";
import type { Context } from "./context.ts";

export function useIdentity(platform: Platform, publicUrl: string | undefined): Plugin<Context> {
  async function callerOf(request: IncomingMessage, document: DocumentNode): Promise<Caller> {
    const arrival = arrivalOf(platform, request, publicUrl);
    const { anonymous, shown } = arrival;
    if (shown && onlySendsMessages(document)) {
      const remembered = await identify(platform, shown.kind, shown.secret);
      if (remembered?.permissions.has("chat:use")) return { ...anonymous, actor: remembered };
    }
    return identified(arrival);
  }

  const hook = async ({ args }: { args: { contextValue: Context; document: DocumentNode } }) => {
    args.contextValue.caller = await callerOf(args.contextValue.req, args.document);
  };
  return { onExecute: hook, onSubscribe: hook };
}

/** sendMessage checks the counters in the statement that it makes anyway. */
function onlySendsMessages({ definitions }: DocumentNode): boolean {
  return definitions.every(
    (definition) =>
      definition.kind !== Kind.OPERATION_DEFINITION ||
      definition.selectionSet.selections.every(
        (node) => node.kind === Kind.FIELD && node.name.value === "sendMessage",
      ),
  );
}
