// Puts the caller into the context, with the rights that they have at this moment.
import type { IncomingMessage } from "node:http";
import { identify } from "@cadre/core/access";
import type { Caller, Platform } from "@cadre/core/platform";
import { type DocumentNode, Kind } from "graphql";
import type { Plugin } from "graphql-yoga";
import { addressOf, credentialOf } from "../http/credentials.ts";
import type { Context } from "./context.ts";

export function useIdentity(platform: Platform, publicUrl: string | undefined): Plugin<Context> {
  async function callerOf(request: IncomingMessage, document: DocumentNode): Promise<Caller> {
    const shown = credentialOf(request, publicUrl);
    const isBrowser = shown?.kind !== "key" && request.headers.origin !== undefined;
    const door = isBrowser ? "web" : "api";
    const anonymous = {
      platform,
      door,
      actor: null,
      address: addressOf(request, publicUrl),
    } as const;
    if (!shown) return anonymous;

    if (onlySendsMessages(document)) {
      const remembered = await identify(platform, shown.kind, shown.secret);
      if (remembered?.permissions.has("chat:use")) return { ...anonymous, actor: remembered };
    }
    await platform.counters.read();
    return { ...anonymous, actor: await identify(platform, shown.kind, shown.secret) };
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
