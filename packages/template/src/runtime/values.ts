import { checkLength, fail, nested, spend, spendOnText } from "../budget.ts";
import { clip, Fault } from "../error.ts";

export type Key = string | number | boolean | null;
/** A Map has no prototype chain to walk, and keeps number keys in the order they were written. */
export type Dict = Map<Key, Value>;
/** A tuple is a frozen array. */
export type Value = Key | WholeFloat | Value[] | Dict | Namespace | Loop | Callable | Missing;

export interface Arguments {
  positional: Value[];
  named: ReadonlyMap<string, Value>;
}

/** A float such as 5.0, which JavaScript cannot tell from the integer 5. */
export class WholeFloat {
  readonly number: number;
  constructor(number: number) {
    this.number = number;
  }
}

export class Namespace {
  readonly fields: Dict;
  constructor(fields: Dict) {
    this.fields = fields;
  }
}

export class Loop {
  readonly items: Value[];
  index = 0;
  lastSeen: Value | undefined;
  constructor(items: Value[]) {
    this.items = items;
  }
}

export class Callable {
  readonly call: (args: Arguments) => Value;
  constructor(call: (args: Arguments) => Value) {
    this.call = call;
  }
}

/** Stands for an absent value until it is either given a default or used. */
export class Missing {
  readonly name: string;
  readonly offset: number | undefined;
  constructor(name: string, offset?: number) {
    this.name = clip(name);
    this.offset = offset;
  }
}

export function mismatch(wanted: string, value: Value): never {
  return fail(`Expected ${wanted} but got ${kindOf(value)}`);
}

/** Names a value's type for an error. A missing value is the better error, so it is thrown. */
export function kindOf(value: Value): string {
  if (value instanceof Missing) {
    const reason = `Missing value for "${value.name}"`;
    if (value.offset === undefined) fail(reason);
    throw new Fault("value", reason, value.offset);
  }
  if (value === null) return "none";
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "a boolean";
  if (isNumeric(value)) return isFloat(value) ? "a decimal number" : "a number";
  if (Array.isArray(value)) return isTuple(value) ? "a tuple" : "a list";
  if (value instanceof Map) return "a dict";
  if (value instanceof Loop) return "a loop";
  return value instanceof Namespace ? "a namespace" : "a macro";
}

export function isTruthy(value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof Map) return value.size > 0;
  return value instanceof WholeFloat ? value.number !== 0 : !(value instanceof Missing);
}

export function isNumeric(value: Value): value is number | boolean | WholeFloat {
  return typeof value === "number" || typeof value === "boolean" || value instanceof WholeFloat;
}

export function isFloat(value: Value): boolean {
  return typeof value === "number" ? !Number.isSafeInteger(value) : value instanceof WholeFloat;
}

export function float(number: number): Value {
  if (!Number.isFinite(number)) fail("The result is not a finite number");
  return Number.isSafeInteger(number) ? new WholeFloat(number) : number;
}

export function integer(number: number): number {
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(number) ? number + 0 : fail("The number is too large");
}

export function asNumber(value: Value): number {
  if (!isNumeric(value)) mismatch("a number", value);
  return value instanceof WholeFloat ? value.number : Number(value);
}

export function asInteger(value: Value): number {
  return isFloat(value) ? mismatch("a whole number", value) : asNumber(value);
}

/** Pays for one pass over the text. */
export function asString(value: Value): string {
  if (typeof value !== "string") mismatch("text", value);
  spendOnText(value.length);
  return value;
}

export function asDict(value: Value): Dict {
  return value instanceof Map ? value : mismatch("a dict", value);
}

/** Gives a new array of what a loop over the value would see, and pays for one pass over it. */
export function asItems(value: Value): Value[] {
  if (typeof value !== "string" && !Array.isArray(value) && !(value instanceof Map)) {
    mismatch("a list", value);
  }
  spend(value instanceof Map ? value.size : value.length);
  return Array.from<Value>(value instanceof Map ? value.keys() : value);
}

export function tuple(items: Value[]): Value[] {
  spend(2);
  return Object.freeze(items) as Value[];
}

export function isTuple(value: Value): boolean {
  return Array.isArray(value) && Object.isFrozen(value);
}

export function pairsOf(dict: Dict): Value[][] {
  return Array.from(dict, tuple);
}

/** Pays for one look-up in the dict. */
export function keyIn(dict: Dict, value: Value): Key {
  // V8 hashes a very long text by its length and a number without a seed, so they can all collide.
  if (typeof value === "string") {
    spendOnText(value.length * (value.length > 10_000 ? dict.size + 1 : 1));
    return value;
  }
  spend(dict.size / 100);
  if (value instanceof WholeFloat) return value.number;
  return typeof value === "object" && value ? mismatch("text or a number as a key", value) : value;
}

/** Copies the caller's data, so that a template can neither change it nor reach beyond it. */
export function fromData(data: unknown): Value {
  spend(1);
  if (typeof data === "string") checkLength(data.length);
  if (typeof data === "string" || typeof data === "boolean") return data;
  if (typeof data === "number" && Number.isFinite(data)) return data + 0;
  if (data === null || data === undefined) return null;
  if (Array.isArray(data)) return nested(() => Array.from(data, fromData));
  const prototype: unknown = Object.getPrototypeOf(data);
  if (prototype !== Object.prototype && prototype !== null) fail("Expected plain JSON data");
  return nested(() => {
    const dict: Dict = new Map();
    for (const key of Object.keys(data)) {
      const item = (data as Record<string, unknown>)[key];
      if (item !== undefined) dict.set(keyIn(dict, key), fromData(item));
    }
    return dict;
  });
}
