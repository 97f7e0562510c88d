import { meets, type Requirement } from "@cadre/rules";
import { type Actor, type Caller, refuse } from "../platform/index.ts";
import { identifyAgain } from "./actors.ts";

/** Ends a subscription with a refusal as soon as its caller's sign-in, key, role or grant goes. */
export function whileAllowed<Event>(
  caller: Caller,
  permission: Requirement,
  source: Required<Pick<AsyncIterator<Event>, "next" | "return">>,
  checkRow?: (actor: Actor) => Promise<unknown>,
): AsyncIterableIterator<Event> {
  const { counters } = caller.platform;
  let checking: Promise<void> | undefined;
  let failure: unknown;

  const check = async (): Promise<void> => {
    const { actor } = await identifyAgain(caller);
    if (!actor || !meets(actor, permission)) throw refuse(actor, permission);
    await checkRow?.(actor);
  };
  const startCheck = (): void => {
    checking = check().catch(async (error: unknown) => {
      failure = error;
      await source.return();
    });
  };
  const stopWatching = counters.watchAccess(startCheck);
  // The right may have gone since the request began, while nothing was watching.
  startCheck();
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
