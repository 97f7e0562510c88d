import { fail, spend } from "../budget.ts";
import { range } from "../runtime/access.ts";
import { asInteger, asItems, keyIn, Namespace, pairsOf } from "../runtime/values.ts";
import type { Arguments, Dict } from "../runtime/values.ts";
import { REQUIRED, table, takes } from "./signature.ts";

export const FUNCTIONS = table({
  range: takes({ start: REQUIRED, stop: null, step: 1 }, (_, start, stop, step) => {
    if (stop === null) return range(0, asInteger(start), 1);
    return range(asInteger(start), asInteger(stop), asInteger(step));
  }),
  dict: (_, args) => update(new Map(), args),
  namespace: (_, args) => new Namespace(update(new Map(), args)),
});

export function update(dict: Dict, { positional, named }: Arguments): Dict {
  spend(2 + named.size);
  for (const source of positional) {
    for (const pair of source instanceof Map ? pairsOf(source) : asItems(source)) {
      const items = asItems(pair);
      if (items.length !== 2) fail("Expected pairs of a key and a value");
      dict.set(keyIn(dict, items[0]!), items[1]!);
    }
  }
  for (const [name, value] of named) dict.set(name, value);
  return dict;
}
