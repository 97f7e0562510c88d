import { fail, spend } from "../budget.ts";
import { isSequence, sameKindAs } from "./operators.ts";
import { codePoints } from "./text.ts";
import {
  asInteger,
  isTuple,
  keyIn,
  Loop,
  mismatch,
  Missing,
  Namespace,
  type Value,
} from "./values.ts";

const LOOP_FIELDS = new Map<Value, (loop: Loop) => Value | undefined>([
  ["index", (loop) => loop.index + 1],
  ["index0", (loop) => loop.index],
  ["revindex", (loop) => loop.items.length - loop.index],
  ["revindex0", (loop) => loop.items.length - loop.index - 1],
  ["first", (loop) => loop.index === 0],
  ["last", (loop) => loop.index === loop.items.length - 1],
  ["length", (loop) => loop.items.length],
  ["previtem", (loop) => loop.items[loop.index - 1]],
  ["nextitem", (loop) => loop.items[loop.index + 1]],
]);

/** The only way from one value to another. It reads data and never a JavaScript property. */
export function lookUp(target: Value, key: Value): Value | undefined {
  if (target instanceof Missing || key instanceof Missing) return undefined;
  if (target instanceof Map) return target.get(keyIn(target, key));
  if (target instanceof Namespace) return lookUp(target.fields, key);
  if (target instanceof Loop) return LOOP_FIELDS.get(key)?.(target);
  if (!isSequence(target)) return undefined;
  if (typeof key === "number" && Number.isInteger(key)) {
    return (typeof target === "string" ? codePoints(target) : target).at(key);
  }
  // The pairs that `groupby` makes also go by these names.
  if (isTuple(target) && (key === "grouper" || key === "list"))
    return target[key === "list" ? 1 : 0];
  return undefined;
}

export function slice(target: Value, [from = null, to = null, by = null]: Value[]): Value {
  if (!isSequence(target)) mismatch("a list or text", target);
  const items = typeof target === "string" ? codePoints(target) : target;
  const step = by === null ? 1 : asInteger(by) || fail("A step cannot be zero");
  const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const clamp = (bound: Value, otherwise: number): number => {
    if (bound === null) return otherwise;
    const index = asInteger(bound);
    return Math.min(Math.max(index < 0 ? index + items.length : index, lowest), highest);
  };
  const start = clamp(from, step > 0 ? lowest : highest);
  const stop = clamp(to, step > 0 ? highest : lowest);
  if (typeof items === "string" && step === 1) return items.slice(start, stop);
  const picked = range(start, stop, step).map((index) => items[index]!);
  return typeof target === "string" ? (picked as string[]).join("") : sameKindAs(target, picked);
}

export function range(start: number, stop: number, step: number): number[] {
  if (step === 0) fail("A step cannot be zero");
  const length = Math.max(Math.ceil((stop - start) / step), 0);
  spend(length);
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(start + index * step);
  return numbers;
}
