import { fail, spend } from "../budget.ts";
import { clip } from "../error.ts";
import { asText, print, represent, widenExponent } from "./print.ts";
import { codePoints, pad, rewrite } from "./text.ts";
import { asDict, asInteger, asNumber, isNumeric, isTuple, Missing } from "./values.ts";
import type { Arguments, Value } from "./values.ts";

type Spec = Partial<
  Record<"fill" | "align" | "sign" | "zero" | "width" | "group" | "precision" | "type", string>
>;

const PERCENT_FIELD = /%(?:\(([^)]{0,100})\))?([-+ 0]{0,4})(\d{0,7})(?:\.(\d{1,2}))?(.?)/gs;
const BRACE_FIELD = /\{\{|\}\}|\{([^{}:]{0,100})(?::([^{}]{0,20}))?\}|[{}]/g;
const BRACE_SPEC =
  /^(?:(?<fill>.)?(?<align>[<>^]))?(?<sign>[+ ])?(?<zero>0)?(?<width>\d{1,7})?(?<group>[,_])?(?:\.(?<precision>\d{1,2}))?(?<type>[sdfex%])?$/u;

/** Python's `"%s" % values`. */
export function percentFormat(pattern: string, values: Value): string {
  const queue = isTuple(values) ? (values as Value[]) : [values];
  let used = 0;
  const text = rewrite(
    pattern,
    PERCENT_FIELD,
    ([field, name, flags = "", width, precision, type]) => {
      if (field === "%%") return "%";
      if (!type || !"srdifex".includes(type)) fail(`Unknown format "${field}"`);
      const value = name === undefined ? queue[used++] : asDict(values).get(name);
      if (value === undefined) fail(`No value for the format "${field}"`);
      const align = flags.includes("-") ? "<" : ">";
      const spec = { align, width, precision, type, sign: /[+ ]/.exec(flags)?.[0] };
      if (type === "s" || type === "r") {
        return formatValue(type === "s" ? print(value) : represent(value), { ...spec, type: "s" });
      }
      const zero = align === ">" && flags.includes("0") ? "0" : undefined;
      if (type !== "d" && type !== "i") return formatValue(value, { ...spec, zero });
      return formatValue(Math.trunc(asNumber(value)) + 0, { ...spec, zero, type: "d" });
    },
  );
  if (used < queue.length && !(values instanceof Map))
    fail("The format has fewer places than values");
  return text;
}

/** Python's `"{}".format(values)`. */
export function braceFormat(pattern: string, { positional, named }: Arguments): string {
  let used = 0;
  return rewrite(pattern, BRACE_FIELD, ([field, name, options = ""]) => {
    if (field === "{{" || field === "}}") return field.charAt(0);
    const spec: Spec | undefined = BRACE_SPEC.exec(options)?.groups;
    if (name === undefined || !spec) fail(`Unknown format "${clip(field)}"`);
    const value = /^\d*$/.test(name) ? positional[name ? Number(name) : used++] : named.get(name);
    return formatValue(value === undefined ? new Missing(field) : value, spec);
  });
}

/** Like `toFixed`, but an exact half goes to the even digit, as in Python. */
export function fixed(number: number, digits: number): string {
  spend(5 + digits / 2);
  if (Math.abs(number) >= 1e21) {
    spend(50);
    return `${BigInt(number)}${(0).toFixed(digits).slice(1)}`;
  }
  const isHalf = Math.abs(number * 2 ** (digits + 1)) % 2 === 1;
  const cut = isHalf ? number.toFixed(digits + 1).replace(/\.?5$/, "") : "";
  return /[02468]$/.test(cut) ? cut : number.toFixed(digits);
}

function formatValue(value: Value, spec: Spec): string {
  spend(10);
  const width = Number(spec.width ?? 0);
  if (spec.type === "s" || (!spec.type && (!isNumeric(value) || typeof value === "boolean"))) {
    const kept = codePoints(asText(value)).slice(0, Number(spec.precision ?? Infinity));
    return pad(
      typeof kept === "string" ? kept : kept.join(""),
      width,
      spec.align ?? "<",
      spec.fill,
    );
  }
  const sign = asNumber(value) < 0 ? "-" : (spec.sign ?? "");
  const digits = group(formatDigits(value, spec).replace(/^-/, ""), spec.group);
  if (spec.zero) return sign + pad(digits, width - sign.length, ">", "0");
  return pad(sign + digits, width, spec.align ?? ">", spec.fill);
}

function formatDigits(value: Value, { type, precision }: Spec): string {
  const number = asNumber(value);
  const digits = Number(precision ?? 6);
  if (type === "f") return fixed(number, digits);
  if (type === "%" && Number.isFinite(number * 100)) return `${fixed(number * 100, digits)}%`;
  if (type === "e") {
    spend(digits + 50);
    return widenExponent(number.toExponential(digits));
  }
  if (type) return asInteger(value).toString(type === "x" ? 16 : 10);
  return precision ? fail('A precision needs a type, as in ".2f"') : print(value);
}

function group(digits: string, separator: string | undefined): string {
  if (!separator) return digits;
  const whole = /^\d*/.exec(digits)![0];
  spend(whole.length ** 2 / 50);
  return rewrite(whole, /\B(?=(?:\d{3})+$)/g, () => separator) + digits.slice(whole.length);
}
