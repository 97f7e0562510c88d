import { nested, spend } from "../budget.ts";
import { order } from "../runtime/compare.ts";
import { represent } from "../runtime/print.ts";
import { concat, joinWith, repeat, rewrite } from "../runtime/text.ts";
import {
  asInteger,
  asString,
  isNumeric,
  isTruthy,
  mismatch,
  type Value,
} from "../runtime/values.ts";
import { takes } from "./signature.ts";

/** As Jinja2 writes it: sorted keys, and escapes for `<>&'` and everything outside ASCII. */
export const toJson = takes({ indent: null, ensure_ascii: true }, (root, indent, ascii) => {
  const step =
    indent === null || typeof indent === "string" ? indent : repeat(" ", asInteger(indent));

  function write(value: Value, margin: string): string {
    if (typeof value === "string") return JSON.stringify(asString(value));
    if (value === null || typeof value === "boolean") return String(value);
    if (isNumeric(value)) return represent(value);
    if (Array.isArray(value)) return `[${writeAll(value, margin, write)}]`;
    if (!(value instanceof Map)) mismatch("JSON data", value);
    const pairs = writeAll([...value.keys()].sort(order), margin, (key, inner) => {
      const name = typeof key === "string" ? key : write(key, inner);
      return `${write(name, inner)}: ${write(value.get(key)!, inner)}`;
    });
    return `{${pairs}}`;
  }

  function writeAll<T>(
    items: T[],
    margin: string,
    show: (item: T, margin: string) => string,
  ): string {
    const inner = concat(margin, step ?? "");
    const separator = step === null ? ", " : `,${inner}`;
    const body = nested(() => joinWith(items, separator, (item) => show(item, inner)));
    return step === null || !body ? body : concat(inner + body, margin);
  }

  const json = concat(write(root, "\n"), "");
  return isTruthy(ascii) ? rewrite(json, /[<>&'\u007F-\uFFFF]+/g, ([run]) => escapeAll(run)) : json;
});

function escapeAll(run: string): string {
  spend(run.length * 2);
  return joinWith(
    run.split(""),
    "",
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
