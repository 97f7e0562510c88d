import { fail, nested, spend, spendOnText } from "../budget.ts";
import { spendOnSearch } from "./text.ts";
import {
  asNumber,
  asString,
  isNumeric,
  isTuple,
  keyIn,
  kindOf,
  mismatch,
  Missing,
  type Value,
} from "./values.ts";

export const COMPARISONS: Record<string, (left: Value, right: Value) => boolean> = {
  "==": equal,
  "!=": (left, right) => !equal(left, right),
  "<": (left, right) => order(left, right) < 0,
  "<=": (left, right) => order(left, right) <= 0,
  ">": (left, right) => order(left, right) > 0,
  ">=": (left, right) => order(left, right) >= 0,
  in: isIn,
  "not in": (left, right) => !isIn(left, right),
};

export function equal(left: Value, right: Value): boolean {
  spend(1);
  if (typeof left === "string" && typeof right === "string") {
    if (left.length === right.length) spendOnText(left.length);
    return left === right;
  }
  if (isNumeric(left) && isNumeric(right)) return asNumber(left) === asNumber(right);
  if (Array.isArray(left) && Array.isArray(right)) {
    if (left.length !== right.length || isTuple(left) !== isTuple(right)) return false;
    return nested(() => left.every((item, index) => equal(item, right[index]!)));
  }
  if (left instanceof Map && right instanceof Map) {
    if (left.size !== right.size) return false;
    return nested(() =>
      left.entries().every(([key, item]) => isIn(key, right) && equal(item, right.get(key)!)),
    );
  }
  return left === right || (left instanceof Missing && right instanceof Missing);
}

/** Negative if `left` comes first. */
export function order(left: Value, right: Value): number {
  spend(1);
  if (isNumeric(left) && isNumeric(right)) return asNumber(left) - asNumber(right);
  if (typeof left === "string" && typeof right === "string") {
    return asString(left) < asString(right) ? -1 : Number(left > right);
  }
  if (!Array.isArray(left) || !Array.isArray(right)) {
    fail(`Cannot compare ${kindOf(left)} with ${kindOf(right)}`);
  }
  const index = left.findIndex((item, at) => at >= right.length || !equal(item, right[at]!));
  if (index < 0 || index >= right.length) return left.length - right.length;
  return nested(() => order(left[index]!, right[index]!));
}

function isIn(item: Value, container: Value): boolean {
  if (item instanceof Missing || container instanceof Missing) return false;
  if (Array.isArray(container)) return container.some((other) => equal(item, other));
  if (container instanceof Map) return container.has(keyIn(container, item));
  if (typeof container !== "string") mismatch("a list, a dict or text", container);
  const sought = asString(item);
  spendOnSearch(container, sought);
  return container.includes(sought);
}
