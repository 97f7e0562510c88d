import { COMPARISONS, equal } from "../runtime/compare.ts";
import { isSequence, operate } from "../runtime/operators.ts";
import { asText } from "../runtime/print.ts";
import { asNumber, Callable, isFloat, isNumeric, Missing, type Value } from "../runtime/values.ts";
import { type Builtin, plain, REQUIRED, table, takes } from "./signature.ts";
import { isLower, isUpper } from "./string-methods.ts";

const isCollection = plain((value) => isSequence(value) || value instanceof Map);

/** The tests that have an answer for a missing value. */
export const TOLERANT_TESTS = table({
  defined: plain((value) => !(value instanceof Missing)),
  undefined: plain((value) => value instanceof Missing),
  none: plain((value) => value === null),
  null: plain((value) => value === null),
  true: plain((value) => value === true),
  false: plain((value) => value === false),
  boolean: plain((value) => typeof value === "boolean"),
  string: plain((value) => typeof value === "string"),
  number: plain(isNumeric),
  integer: plain((value) => typeof value === "number" && !isFloat(value)),
  float: plain(isFloat),
  mapping: plain((value) => value instanceof Map),
  sequence: isCollection,
  iterable: isCollection,
  callable: plain((value) => value instanceof Callable),
  sameas: takes({ other: REQUIRED }, (value, other) =>
    typeof value === "string" ? equal(value, other) : value === other,
  ),
  ...comparing("==", "eq", "equalto"),
  ...comparing("!=", "ne"),
  ...comparing("in"),
});

export const TESTS = table({
  ...Object.fromEntries(TOLERANT_TESTS),
  odd: plain((value) => remainder(value, 2) === 1),
  even: plain((value) => remainder(value, 2) === 0),
  divisibleby: takes({ num: REQUIRED }, (value, divisor) => remainder(value, divisor) === 0),
  lower: plain((value) => isLower(asText(value))),
  upper: plain((value) => isUpper(asText(value))),
  ...comparing("<", "lt", "lessthan"),
  ...comparing("<=", "le"),
  ...comparing(">", "gt", "greaterthan"),
  ...comparing(">=", "ge"),
});

function comparing(operator: string, ...aliases: string[]): Record<string, Builtin> {
  const test = takes({ other: REQUIRED }, COMPARISONS[operator]!);
  return Object.fromEntries([operator, ...aliases].map((name) => [name, test]));
}

function remainder(value: Value, divisor: Value): number {
  return asNumber(operate("%", asNumber(value), divisor));
}
