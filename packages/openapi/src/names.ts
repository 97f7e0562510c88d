const MAX_NAME_LENGTH = 64;

/** A name that every provider takes, and that is not yet among `taken`, to which it is added. */
export function claimName(wish: string, fallback: string, taken: Set<string>): string {
  const words = (text: string): string[] => text.match(/[A-Za-z0-9-]+/g) ?? [];
  const base = words(wish).join("_") || words(fallback).join("_");
  let name = base.slice(0, MAX_NAME_LENGTH);
  for (let number = 2; taken.has(name); number += 1) {
    const suffix = `_${number}`;
    name = base.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  taken.add(name);
  return name;
}
