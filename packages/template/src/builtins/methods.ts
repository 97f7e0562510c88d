import { fail, spend } from "../budget.ts";
import { clip } from "../error.ts";
import { lookUp } from "../runtime/access.ts";
import { equal } from "../runtime/compare.ts";
import { print } from "../runtime/print.ts";
import {
  asInteger,
  asItems,
  asString,
  isTuple,
  keyIn,
  kindOf,
  Loop,
  Missing,
  pairsOf,
} from "../runtime/values.ts";
import type { Arguments, Dict, Value } from "../runtime/values.ts";
import { update } from "./functions.ts";
import { type Builtin, plain, REQUIRED, table, takes } from "./signature.ts";
import { STRING_METHODS } from "./string-methods.ts";

const NO_DEFAULT = new Missing("default");

const TUPLE_METHODS = table<Value[]>({
  index: takes({ value: REQUIRED }, indexIn),
  count: takes(
    { value: REQUIRED },
    (list, value) => list.filter((item) => equal(item, value)).length,
  ),
});

const LIST_METHODS = table<Value[]>({
  ...Object.fromEntries(TUPLE_METHODS),
  copy: plain<Value[]>(asItems),
  append: takes({ value: REQUIRED }, (list, value) => splice(list, list.length, 0, value)),
  insert: takes({ index: REQUIRED, value: REQUIRED }, (list, index, value) =>
    splice(list, asInteger(index), 0, value),
  ),
  remove: takes({ value: REQUIRED }, (list, value) => splice(list, indexIn(list, value), 1)),
  extend: takes({ values: REQUIRED }, (list, values) => {
    for (const item of asItems(values)) list.push(item);
    return null;
  }),
  pop: takes({ index: -1 }, (list, index) => {
    const item = list.at(asInteger(index));
    if (item === undefined) fail("The list has no such item");
    splice(list, asInteger(index), 1);
    return item;
  }),
});

const DICT_METHODS = table<Dict>({
  items: plain<Dict>(pairsOf),
  keys: plain<Dict>(asItems),
  values: plain((dict) => asItems([...dict.values()])),
  get: takes({ key: REQUIRED, default: null }, getOr),
  copy: plain((dict) => update(new Map(), { positional: [dict], named: new Map() })),
  update: (dict, args) => {
    update(dict, args);
    return null;
  },
  setdefault: takes({ key: REQUIRED, default: null }, (dict, key, fallback) => {
    const value = getOr(dict, key, fallback);
    dict.set(keyIn(dict, key), value);
    return value;
  }),
  pop: takes({ key: REQUIRED, default: NO_DEFAULT }, (dict, key, fallback) => {
    const value = getOr(dict, key, fallback);
    if (value === NO_DEFAULT) fail(`The dict has no key "${clip(print(key))}"`);
    dict.delete(keyIn(dict, key));
    return value;
  }),
});

const LOOP_METHODS = table<Loop>({
  cycle: (loop, { positional }) =>
    positional.length > 0
      ? positional[loop.index % positional.length]!
      : fail("Nothing to cycle through"),
  changed: (loop, { positional }) => {
    const hasChanged = loop.lastSeen === undefined || !equal(loop.lastSeen, positional);
    loop.lastSeen = positional;
    return hasChanged;
  },
});

export function callMethod(owner: Value, name: string, args: Arguments): Value {
  const call = <T>(methods: Map<string, Builtin<T>>, input: T): Value => {
    const method = methods.get(asString(name)) ?? unknownMethod(owner, name);
    return method(input, args);
  };
  if (typeof owner === "string") return call(STRING_METHODS, asString(owner));
  if (Array.isArray(owner)) return call(isTuple(owner) ? TUPLE_METHODS : LIST_METHODS, owner);
  if (owner instanceof Map) return call(DICT_METHODS, owner);
  return owner instanceof Loop ? call(LOOP_METHODS, owner) : unknownMethod(owner, name);
}

function unknownMethod(owner: Value, name: string): never {
  return fail(`There is no method "${clip(name)}" on ${kindOf(owner)}`);
}

function getOr(dict: Dict, key: Value, fallback: Value): Value {
  const value = lookUp(dict, keyIn(dict, key));
  return value === undefined ? fallback : value;
}

function indexIn(list: Value[], value: Value): number {
  const index = list.findIndex((item) => equal(item, value));
  return index < 0 ? fail("The list has no such item") : index;
}

function splice(list: Value[], index: number, removed: number, ...added: Value[]): null {
  const moved = index < 0 ? Math.min(-index, list.length) : Math.max(list.length - index, 0);
  spend(moved / 16);
  list.splice(index, removed, ...added);
  return null;
}
