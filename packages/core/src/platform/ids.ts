import { p } from "@mikro-orm/core";
import { v7 } from "uuid";

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Ordered by time, so that new rows land at the end of an index. */
export function newId(): string {
  return v7();
}

/** Callers may send any text as an id, and PostgreSQL would refuse the statement. */
export function isId(text: string): boolean {
  return ID.test(text);
}

/** One SQL parameter for any number of ids, which is far quicker to build than a list. */
export function idArray(ids: readonly string[]): string {
  return `{${ids.join()}}`;
}

export const idColumn = p.uuid().primary().onCreate(newId);
export const timeOfCreation = p.datetime(3).onCreate(() => new Date());
