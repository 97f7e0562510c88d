import type { IncomingMessage, ServerResponse } from "node:http";
import { type Caller, invoke, type Operation } from "@cadre/core/platform";
import DataLoader from "dataloader";

export interface Context {
  req: IncomingMessage;
  res: ServerResponse;
  /** Replaced when the request signs in or out. */
  caller: Caller;
}

/** Gathers one request's look-ups by id into one call of an operation that takes `ids`. */
export function batched<Thing extends { id: string }>(
  getMany: Operation<Operation["input"], Thing[]>,
  options?: { cache: boolean },
): (context: Context, id: string) => Promise<Thing | undefined> {
  const loaders = new WeakMap<Caller, DataLoader<string, Thing | undefined>>();
  return ({ caller }, id) => {
    let loader = loaders.get(caller);
    if (!loader) {
      loader = new DataLoader(async (ids) => {
        const things = await invoke(getMany, { ids }, caller);
        const byId = new Map(things.map((thing) => [thing.id, thing]));
        return ids.map((wanted) => byId.get(wanted));
      }, options);
      loaders.set(caller, loader);
    }
    return loader.load(id);
  };
}
