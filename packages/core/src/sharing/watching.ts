// Tells an open editor that someone has saved.
import { forAnyKind } from "@cadre/rules";
import { Type } from "typebox";
import { whileAllowed } from "../access/index.ts";
import {
  type Actor,
  Id,
  Input,
  operation,
  OrNull,
  type Platform,
  RECONNECTED,
} from "../platform/index.ts";
import { Revision } from "./entities.ts";
import { requireReadable } from "./kinds.ts";
import { requireLevel, type Seen } from "./reading.ts";
import { SAVED_TOPIC } from "./saving.ts";

export type Saved = Pick<Revision, "number" | "authorId" | "createdAt">;

/** A slow listener skips to the latest revision. */
function savesAfter({ database, signals }: Platform, id: string, known: number) {
  let woken = Promise.withResolvers<void>();
  let ended = false;
  const stopListening = signals.on<string>(SAVED_TOPIC, (savedId) => {
    if (savedId === id) woken.resolve();
  });
  // Signals that were sent while the connection was down are lost.
  const stopCatchingUp = signals.on(RECONNECTED, () => woken.resolve());
  const end = async (): Promise<IteratorResult<Saved>> => {
    ended = true;
    stopListening();
    stopCatchingUp();
    woken.resolve();
    return { done: true, value: undefined };
  };
  const next = async (): Promise<IteratorResult<Saved>> => {
    while (!ended) {
      woken = Promise.withResolvers();
      const latest = await database
        .fork()
        .findOne(
          Revision,
          { shareableId: id, number: { $gt: known } },
          { orderBy: { number: "desc" }, exclude: ["content"] },
        );
      if (latest) {
        known = latest.number;
        return { done: false, value: latest };
      }
      await woken.promise;
    }
    return end();
  };
  return { next, return: end };
}

const PERMISSION = forAnyKind("read");

export const watchSaves = operation({
  name: "shareable.watch",
  input: Input({ resourceId: Id, after: Type.Optional(OrNull(Type.Integer({ minimum: 0 }))) }),
  permission: PERMISSION,
  effect: "read",
  async run({ resourceId, after }, call) {
    const requireEditable = async (actor: Actor): Promise<Seen> => {
      const viewing = { em: call.platform.database.fork(), actor };
      const thing = await requireReadable(viewing, resourceId);
      requireLevel(viewing, "EDIT", thing, "watch it");
      return thing;
    };
    const { revision } = await requireEditable(call.actor);
    const saves = savesAfter(call.platform, resourceId, after ?? revision);
    return whileAllowed(call, PERMISSION, saves, requireEditable);
  },
});
