import { fail, spend } from "../budget.ts";
import { percentFormat } from "./format.ts";
import { print } from "./print.ts";
import { concat, repeat } from "./text.ts";
import {
  asInteger,
  asNumber,
  float,
  integer,
  isFloat,
  isNumeric,
  isTuple,
  kindOf,
  tuple,
  type Value,
} from "./values.ts";

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / divisor(right),
  "//": (left, right) => Math.round((left - modulo(left, right)) / right),
  "%": modulo,
  "**": (left, right) => left ** right,
};

export function operate(operator: string, left: Value, right: Value): Value {
  if (operator === "~") return concat(print(left), print(right));
  if (isNumeric(left) && isNumeric(right)) {
    const result = ARITHMETIC[operator]!(asNumber(left), asNumber(right));
    const divides = operator === "/" || (operator === "**" && asNumber(right) < 0);
    return divides || isFloat(left) || isFloat(right) ? float(result) : integer(result);
  }
  if (operator === "+" && typeof left === "string" && typeof right === "string") {
    return concat(left, right);
  }
  if (operator === "+" && Array.isArray(left) && Array.isArray(right)) {
    spend((left.length + right.length) / 4);
    return sameKindAs(left, left.concat(right));
  }
  if (operator === "*" && isSequence(left)) return repeatSequence(left, asInteger(right));
  if (operator === "*" && isSequence(right)) return repeatSequence(right, asInteger(left));
  if (operator === "%" && typeof left === "string") return percentFormat(left, right);
  return fail(`Cannot use "${operator}" on ${kindOf(left)} and ${kindOf(right)}`);
}

/** Changes a number and keeps it an integer or a float. */
export function mapNumber(value: Value, change: (number: number) => number): Value {
  const result = change(asNumber(value));
  return isFloat(value) ? float(result) : integer(result);
}

export function isSequence(value: Value): value is string | Value[] {
  return typeof value === "string" || Array.isArray(value);
}

export function sameKindAs(original: Value[], items: Value[]): Value[] {
  return isTuple(original) ? tuple(items) : items;
}

function repeatSequence(sequence: string | Value[], times: number): Value {
  if (typeof sequence === "string") return repeat(sequence, times);
  const length = sequence.length * Math.max(times, 0);
  spend(length);
  return sameKindAs(
    sequence,
    Array.from({ length }, (_, index) => sequence[index % sequence.length]!),
  );
}

function divisor(number: number): number {
  return number || fail("Cannot divide by zero");
}

/** Takes the sign of the divisor, as in Python. */
function modulo(left: number, right: number): number {
  // The remainder of far-apart floats is found bit by bit.
  if (!Number.isSafeInteger(left) || !Number.isSafeInteger(right)) spend(20);
  const remainder = left % divisor(right);
  if (remainder === 0) return right < 0 ? -0 : 0;
  return remainder < 0 !== right < 0 ? remainder + right : remainder;
}
