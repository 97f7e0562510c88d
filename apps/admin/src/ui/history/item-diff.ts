import { diffArrays } from "diff";

export interface Item {
  id: string;
  name: string;
}

/** `moved` is the fewest items whose moving explains the new order. */
export function diffItems(
  before: Item[],
  after: Item[],
): Record<"added" | "removed" | "moved", Item[]> {
  const idsBefore = new Set(before.map(({ id }) => id));
  const idsAfter = new Set(after.map(({ id }) => id));
  const order = diffArrays(
    before.filter(({ id }) => idsAfter.has(id)),
    after.filter(({ id }) => idsBefore.has(id)),
    { comparator: (first, second) => first.id === second.id },
  );
  return {
    added: after.filter(({ id }) => !idsBefore.has(id)),
    removed: before.filter(({ id }) => !idsAfter.has(id)),
    moved: order.flatMap(({ added, value }) => (added ? value : [])),
  };
}
