import { meets, type Requirement } from "@cadre/rules";
import { type Caller, refuse } from "../platform/index.ts";
import { identifyAgain } from "./actors.ts";

/** Ends a subscription with a refusal as soon as its caller's sign-in, key or permission goes. */
export function whileAllowed<Event>(
  caller: Caller,
  permission: Requirement,
  source: Required<Pick<AsyncIterator<Event>, "next" | "return">>,
): AsyncIterableIterator<Event> {
  const { counters } = caller.platform;
  let checkedAt = counters.access;
  let checking: Promise<void> | undefined;
  let failure: unknown;

  const check = async (): Promise<void> => {
    const { actor } = await identifyAgain(caller);
    if (!meets(actor, permission)) throw refuse(actor, permission);
  };
  const stopWatching = counters.watch(() => {
    if (checkedAt === counters.access) return;
    checkedAt = counters.access;
    checking = check().catch(async (error: unknown) => {
      failure = error;
      await source.return();
    });
  });
  const close = (): Promise<IteratorResult<Event>> => {
    stopWatching();
    failure = undefined;
    return source.return();
  };

  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      try {
        const result = await source.next();
        if (checking) await checking;
        if (failure) throw failure;
        return result.done ? close() : result;
      } catch (error) {
        await close();
        throw error;
      }
    },
    return: close,
  };
}
