import { fail, spend } from "../budget.ts";
import { clip } from "../error.ts";
import { lookUp, range } from "../runtime/access.ts";
import { equal, order } from "../runtime/compare.ts";
import { isSequence, operate } from "../runtime/operators.ts";
import { print } from "../runtime/print.ts";
import { codePoints, joinWith, splitAt } from "../runtime/text.ts";
import {
  asDict,
  asInteger,
  asItems,
  asString,
  isTruthy,
  keyIn,
  mismatch,
  Missing,
  pairsOf,
  tuple,
} from "../runtime/values.ts";
import type { Dict, Value } from "../runtime/values.ts";
import { type Builtin, plain, REQUIRED, takes } from "./signature.ts";
import { lower, reverse } from "./string-methods.ts";

type Getter = (item: Value) => Value;

const length = plain((value) => {
  if (value instanceof Map) return value.size;
  if (typeof value === "string") return codePoints(value).length;
  return Array.isArray(value) ? value.length : mismatch("a list, a dict or text", value);
});

export const LIST_FILTERS: Record<string, Builtin> = {
  length,
  count: length,
  list: plain(asItems),
  items: plain((value) => pairsOf(asDict(value))),
  first: plain((value) => itemAt(value, 0, "first")),
  last: plain((value) => itemAt(value, -1, "last")),
  reverse: plain((value) =>
    typeof value === "string" ? reverse(value) : asItems(value).reverse(),
  ),
  join: takes({ d: "", attribute: null }, (value, separator, attribute) =>
    joinWith(asItems(value).map(getter(attribute)), print(separator), print),
  ),
  sum: takes({ attribute: null, start: 0 }, (value, attribute, start) =>
    asItems(value)
      .map(getter(attribute))
      .reduce((total, item) => operate("+", total, item), start),
  ),
  min: extreme("min", -1),
  max: extreme("max", 1),
  sort: takes(
    { reverse: false, case_sensitive: false, attribute: null },
    (value, descending, cased, attribute) => {
      const attributes = typeof attribute === "string" ? splitAt(attribute, ",") : [attribute];
      const keys = attributes.map((path) => sortKey(getter(path), cased));
      return sortBy(asItems(value), (item) => keys.map((key) => key(item)), descending);
    },
  ),
  dictsort: takes(
    { case_sensitive: false, by: "key", reverse: false },
    (value, cased, by, descending) => {
      if (by !== "key" && by !== "value") fail('A dict sorts by "key" or "value"');
      return sortBy(
        pairsOf(asDict(value)),
        sortKey(getter(by === "key" ? 0 : 1), cased),
        descending,
      );
    },
  ),
  unique: takes({ case_sensitive: false, attribute: null }, (value, cased, attribute) => {
    const keyOf = sortKey(getter(attribute), cased);
    const seen: Dict = new Map();
    for (const item of asItems(value)) {
      const key = keyIn(seen, keyOf(item));
      if (!seen.has(key)) seen.set(key, item);
    }
    return [...seen.values()];
  }),
  groupby: takes({ attribute: REQUIRED, default: null, case_sensitive: false }, groupBy),
  batch: takes({ linecount: REQUIRED, fill_with: null }, (value, count, filler) => {
    const [items, size] = [asItems(value), positive(count)];
    return range(0, items.length, size).map((start) =>
      fill(items.slice(start, start + size), size, filler),
    );
  }),
  slice: takes({ slices: REQUIRED, fill_with: null }, (value, count, filler) => {
    const [items, columns] = [asItems(value), positive(count)];
    const size = Math.floor(items.length / columns);
    const startOf = (column: number): number =>
      column * size + Math.min(column, items.length % columns);
    return range(0, columns, 1).map((column) =>
      fill(items.slice(startOf(column), startOf(column + 1)), size + 1, filler),
    );
  }),
};

/** Reads a path such as "author.name" from an item. With no path it gives the item itself. */
export function getter(attribute: Value, fallback: Value = null): Getter {
  if (attribute === null) return (item) => item;
  const path = print(attribute);
  const keys = splitAt(path, ".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  return (item) => {
    spend(keys.length);
    let value: Value | undefined = item;
    for (const key of keys) value = value === undefined ? value : lookUp(value, key);
    return value === undefined ? (fallback ?? new Missing(clip(path))) : value;
  };
}

function itemAt(value: Value, index: number, name: string): Value {
  const item = lookUp(isSequence(value) ? value : asItems(value), index);
  return item === undefined ? new Missing(`${name} item`) : item;
}

function sortKey(get: Getter, caseSensitive: Value): Getter {
  return (item) => {
    spend(1);
    const key = get(item);
    return typeof key === "string" && !isTruthy(caseSensitive) ? lower(asString(key)) : key;
  };
}

function sortBy(items: Value[], keyOf: Getter, descending: Value): Value[] {
  const direction = isTruthy(descending) ? -1 : 1;
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((left, right) => direction * order(left.key, right.key))
    .map(({ item }) => item);
}

function extreme(name: string, direction: number): Builtin {
  return takes({ case_sensitive: false, attribute: null }, (value, cased, attribute) => {
    const keyOf = sortKey(getter(attribute), cased);
    const items = asItems(value);
    if (items.length === 0) return new Missing(`${name} item`);
    return items.reduce((best, item) =>
      direction * order(keyOf(item), keyOf(best)) > 0 ? item : best,
    );
  });
}

function groupBy(value: Value, attribute: Value, fallback: Value, caseSensitive: Value): Value {
  const get = getter(attribute, fallback);
  const keyOf = sortKey(get, caseSensitive);
  const groups: Value[][] = [];
  for (const item of sortBy(asItems(value), keyOf, false)) {
    const group = groups.at(-1);
    if (group && equal(keyOf(group[0]!), keyOf(item))) group.push(item);
    else groups.push([item]);
  }
  return groups.map((group) => tuple([get(group[0]!), group]));
}

function positive(value: Value): number {
  return asInteger(value) > 0 ? asInteger(value) : fail("The count must be at least 1");
}

function fill(items: Value[], size: number, filler: Value): Value[] {
  spend(1);
  return filler === null ? items : [...items, ...range(items.length, size, 1).map(() => filler)];
}
