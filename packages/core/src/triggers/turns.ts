// A person has one trigger test at a time, on whichever server: a new one ends the one before.
import { newId, type Platform } from "../platform/index.ts";

const TOPIC = "trigger-test";

interface Turn {
  userId: string;
  turnId: string;
}

/** Listens until it is disposed of. */
export async function takeTurn(
  { signals, database }: Platform,
  userId: string,
  onOvertaken: () => void,
): Promise<Disposable> {
  const own: Turn = { userId, turnId: newId() };
  // Every server hears signals in the same order, so of two at once exactly one goes on.
  let heardOwn = false;
  using listening = new DisposableStack();
  listening.defer(
    signals.on<Turn>(TOPIC, (turn) => {
      if (turn.turnId === own.turnId) heardOwn = true;
      else if (heardOwn && turn.userId === userId) onOvertaken();
    }),
  );
  await signals.send(database.fork(), TOPIC, own);
  return listening.move();
}
