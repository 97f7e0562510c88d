import { fail } from "../budget.ts";
import { fixed } from "../runtime/format.ts";
import { mapNumber } from "../runtime/operators.ts";
import {
  asInteger,
  asNumber,
  asString,
  float,
  integer,
  isNumeric,
  type Value,
} from "../runtime/values.ts";
import { type Builtin, plain, takes } from "./signature.ts";

const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

export const NUMBER_FILTERS: Record<string, Builtin> = {
  abs: plain((value) => mapNumber(value, Math.abs)),
  int: takes({ default: 0 }, (value, fallback) => {
    const number = readNumber(value);
    return number === undefined ? fallback : integer(Math.trunc(number));
  }),
  float: takes({ default: float(0) }, (value, fallback) => {
    const number = readNumber(value);
    return number === undefined ? fallback : float(number);
  }),
  round: takes({ precision: 0, method: "common" }, (value, precision, method) => {
    const digits = Math.min(asInteger(precision), 99);
    if (method === "common") return mapNumber(value, (number) => round(number, digits));
    if (method !== "ceil" && method !== "floor")
      fail('The method must be "common", "ceil" or "floor"');
    return float(Math[method](asNumber(value) * 10 ** digits) / 10 ** digits + 0);
  }),
};

function readNumber(value: Value): number | undefined {
  if (isNumeric(value)) return asNumber(value);
  if (typeof value !== "string") return undefined;
  const text = asString(value).trim();
  return DECIMAL.test(text) ? Number(text) : undefined;
}

function round(number: number, digits: number): number {
  if (digits >= 0) return Number(fixed(number, digits));
  const unit = 10 ** -digits;
  return Number(fixed(number / unit, 0)) * unit;
}
