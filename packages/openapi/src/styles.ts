import { isObject } from "./document.ts";
import type { Spelling } from "./types.ts";

type Escape = (text: string) => string;
export type Pair = [name: string, value: string];

const DELIMITERS: Record<string, string> = { spaceDelimited: "%20", pipeDelimited: "%7C" };

/** Leaves only the characters that mean nothing anywhere in an address. */
export function percentEncoded(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replaceAll(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A list's items, an object's names and values, or the one value. */
function partsOf(value: unknown, explode: boolean, escape: Escape): string[] {
  if (!isObject(value)) return [value].flat().map((item) => escape(asText(item)));
  const pairs = Object.entries(value).map(([name, item]) => [escape(name), escape(asText(item))]);
  return explode ? pairs.map((pair) => pair.join("=")) : pairs.flat();
}

/** For a path or a header. */
export function spellInline(
  name: string,
  value: unknown,
  { style, explode }: Spelling,
  escape: Escape,
): string {
  if (style === "json") return escape(JSON.stringify(value));
  const parts = partsOf(value, explode, escape);
  if (style === "label") return `.${parts.join(explode ? "." : ",")}`;
  if (style !== "matrix") return parts.join(",");
  if (!explode) return `;${escape(name)}=${parts.join(",")}`;
  return parts.map((part) => (isObject(value) ? `;${part}` : `;${escape(name)}=${part}`)).join("");
}

function deepPairs(name: string, value: unknown): Pair[] {
  if (value === null) return [];
  if (typeof value !== "object") return [[name, percentEncoded(asText(value))]];
  return Object.entries(value).flatMap(([key, item]) => deepPairs(`${name}[${key}]`, item));
}

/** For a query or a form. The values are escaped, the names not yet. */
export function spellPairs(name: string, value: unknown, { style, explode }: Spelling): Pair[] {
  if (style === "json") return [[name, percentEncoded(JSON.stringify(value))]];
  if (style === "deepObject") return deepPairs(name, value);
  if (explode && isObject(value)) {
    return Object.entries(value).map(([key, item]) => [key, percentEncoded(asText(item))]);
  }
  const parts = partsOf(value, false, percentEncoded);
  if (explode) return parts.map((part) => [name, part]);
  return parts.length > 0 ? [[name, parts.join(DELIMITERS[style] ?? ",")]] : [];
}

export function joinPairs(pairs: Pair[]): string {
  return pairs.map(([name, value]) => `${percentEncoded(name)}=${value}`).join("&");
}
