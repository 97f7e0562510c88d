import { fail, nested, spend } from "../budget.ts";
import { clip } from "../error.ts";
import { asItems, asString, isTruthy, mismatch, Missing } from "../runtime/values.ts";
import type { Arguments, Value } from "../runtime/values.ts";
import { toJson } from "./json.ts";
import { getter, LIST_FILTERS } from "./list-filters.ts";
import { NUMBER_FILTERS } from "./number-filters.ts";
import { type Builtin, REQUIRED, table, takes } from "./signature.ts";
import { TESTS } from "./tests.ts";
import { TEXT_FILTERS } from "./text-filters.ts";

const withDefault = takes({ default_value: "", boolean: false }, (value, fallback, whenFalse) =>
  value instanceof Missing || (isTruthy(whenFalse) && !isTruthy(value)) ? fallback : value,
);

const mapAttribute = takes({ attribute: REQUIRED, default: null }, (value, attribute, fallback) =>
  asItems(value).map(getter(attribute, fallback)),
);

export const FILTERS: Map<string, Builtin> = table({
  ...TEXT_FILTERS,
  ...NUMBER_FILTERS,
  ...LIST_FILTERS,
  default: withDefault,
  d: withDefault,
  tojson: toJson,
  map,
  select: selecting({ keep: true, byAttribute: false }),
  reject: selecting({ keep: false, byAttribute: false }),
  selectattr: selecting({ keep: true, byAttribute: true }),
  rejectattr: selecting({ keep: false, byAttribute: true }),
});

export function isDefaultFilter(filter: Builtin): boolean {
  return filter === withDefault;
}

export function applyFilter(filter: Builtin, input: Value, args: Arguments): Value {
  if (input instanceof Missing && !isDefaultFilter(filter)) mismatch("a value", input);
  return filter(input, args);
}

function map(value: Value, args: Arguments): Value {
  const [name, ...positional] = args.positional;
  if (name === undefined) return mapAttribute(value, args);
  const filter = find(FILTERS, "filter", name);
  const rest = { positional, named: args.named };
  const cost = positional.length + args.named.size;
  return nested(() =>
    asItems(value).map((item) => {
      spend(cost);
      return applyFilter(filter, item, rest);
    }),
  );
}

function selecting({ keep, byAttribute }: { keep: boolean; byAttribute: boolean }): Builtin {
  return (value, args) => {
    const [attribute, name, ...positional] = byAttribute
      ? args.positional
      : [null, ...args.positional];
    if (attribute === undefined) fail('The argument "attribute" is needed');
    const get = getter(attribute);
    const test: Builtin = name === undefined ? (item) => item : find(TESTS, "test", name);
    const rest = { positional, named: args.named };
    return asItems(value).filter((item) => isTruthy(test(get(item), rest)) === keep);
  };
}

function find(builtins: Map<string, Builtin>, kind: string, value: Value): Builtin {
  const name = asString(value);
  return builtins.get(name) ?? fail(`Unknown ${kind} "${clip(name)}"`);
}
