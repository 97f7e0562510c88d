import { nested, spend } from "../budget.ts";
import { joinWith, rewrite } from "./text.ts";
import { asNumber, asString, isFloat, isNumeric, isTuple, mismatch, type Value } from "./values.ts";

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Python's `str`. */
export function print(value: Value): string {
  return typeof value === "string" ? value : represent(value);
}

/** Prints a value and pays for one pass over the result. */
export function asText(value: Value): string {
  return asString(print(value));
}

/** Python's `repr`. */
export function represent(value: Value): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  if (isNumeric(value))
    return isFloat(value) ? printFloat(asNumber(value)) : String(asNumber(value));
  if (Array.isArray(value)) {
    const items = nested(() => joinWith(value, ", ", represent));
    return isTuple(value) ? `(${items}${value.length === 1 ? "," : ""})` : `[${items}]`;
  }
  if (!(value instanceof Map)) mismatch("something to print", value);
  return `{${nested(() => joinWith(value, ", ", (pair) => joinWith(pair, ": ", represent)))}}`;
}

function printFloat(number: number): string {
  spend(3);
  const size = Math.abs(number);
  if (size >= 1e16 || (size < 1e-4 && size > 0)) return widenExponent(number.toExponential());
  if (Object.is(number, -0)) return "-0.0";
  return Number.isInteger(number) ? `${number}.0` : String(number);
}

export function widenExponent(number: string): string {
  return number.replace(/(?<=e[-+])\d$/, "0$&");
}

function quote(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = rewrite(text, /[\\'\p{Cc}\u00A0]/gu, ([character]) => {
    if (character === "'") return mark === "'" ? "\\'" : "'";
    if (character === "\\") return "\\\\";
    return ESCAPES[character] ?? `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
  return mark + escaped + mark;
}
