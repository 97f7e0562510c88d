// Watching the clock starts a thread, which costs twenty renders. Most checks are too small to need it.
import type { Json } from "./schemas.ts";

/** Of the schema's length times the values': each part of one meets each of the other at most once. */
const MAX_MEETINGS = 1_000_000;
const MAX_STEPS = 10_000_000;

const UNBOUNDED_KEYWORDS = new Set(["$ref", "$dynamicRef", "$recursiveRef", "patternProperties"]);

/** The length of JSON up to which checking values against this schema is certain to be quick. */
export function quickLength(schema: Json): number {
  let power = 1;
  const { length } = JSON.stringify(schema, (keyword, value: unknown) => {
    power = Math.max(power, powerOf(keyword, value));
    return value;
  });
  return Math.floor(Math.min(MAX_MEETINGS / length, (MAX_STEPS / length) ** (1 / power)));
}

/** A keyword's time grows no faster than this power of the values' length. */
function powerOf(keyword: string, value: unknown): number {
  if (UNBOUNDED_KEYWORDS.has(keyword)) return Infinity;
  if (keyword === "uniqueItems") return 2;
  if (keyword !== "pattern" || typeof value !== "string") return 1;
  if (/[(|]/.test(value)) return Infinity;
  // With no groups, the only choices are where to start and how far each repetition goes.
  const repetitions = value.match(/[*+?]|\{(?!\d\})/g) ?? [];
  return repetitions.length + Number(!value.startsWith("^"));
}
