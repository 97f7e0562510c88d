import { type Document, isObject, objectOf, textOf } from "./document.ts";
import { Unsupported } from "./error.ts";
import { asText } from "./styles.ts";
import type { JsonObject } from "./types.ts";

/** A model reads the schema in every round, so a large one gives up depth, and at last its words. */
const MAX_SCHEMA_LENGTH = 24_000;
const DETAILS = [
  { depth: 8, words: 500 },
  { depth: 4, words: 300 },
  { depth: 2, words: 200 },
  { depth: 1, words: 100 },
  { depth: 1, words: 0 },
];
const MAX_NESTING = 40;
const MAX_CHOICES = 300;
const MAX_NAME_LENGTH = 200;
/** About what a schema's braces, type and keywords come to. */
const NODE_LENGTH = 40;

const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"];
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems"];
const BOUNDS = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };

export interface Argument {
  argument: string;
  schema: unknown;
  description: unknown;
  required: boolean;
}

class TooLarge extends Error {}

/** Short, and the same after it has been stored. */
function isPlain(value: unknown): boolean {
  if (typeof value === "string") return textOf(value, MAX_NAME_LENGTH) === value;
  return value === null || typeof value === "boolean" || Number.isFinite(value);
}

function limitsOf(source: JsonObject): JsonObject {
  const limits: JsonObject = {};
  for (const keyword of COUNTS) {
    const count = source[keyword];
    if (Number.isInteger(count) && Number(count) >= 0) limits[keyword] = count;
  }
  for (const [inclusive, exclusive] of Object.entries(BOUNDS)) {
    // OpenAPI 3.0 marks a bound as exclusive with a flag beside it.
    const keyword = source[exclusive] === true ? exclusive : inclusive;
    if (Number.isFinite(source[inclusive])) limits[keyword] = source[inclusive];
    if (Number.isFinite(source[exclusive])) limits[exclusive] = source[exclusive];
  }
  return limits;
}

/**
 * Copies schemas with their references filled in. Whatever it drops only loosens a schema, so that
 * no valid call is refused: the service has the last word.
 */
class SchemaCopier {
  readonly #document: Document;
  readonly #words: number;
  readonly #ancestors = new Set<JsonObject>();
  #length = 0;

  constructor(document: Document, words: number) {
    this.#document = document;
    this.#words = words;
  }

  argument({ schema, description }: Argument, depth: number): JsonObject {
    const words = this.#spend(this.#wordsOf({ description }));
    return { ...this.#copy(schema, depth), ...words };
  }

  #spend<Value>(value: Value, overhead = 0): Value {
    const length = JSON.stringify(value).length + overhead;
    this.#document.count(Math.ceil(length / NODE_LENGTH));
    this.#length += length;
    if (this.#length > MAX_SCHEMA_LENGTH) throw new TooLarge();
    return value;
  }

  #copy(value: unknown, depth: number): JsonObject {
    const source = objectOf(value);
    const own = this.#spend(
      { ...this.#valuesOf(source), ...limitsOf(source), ...this.#wordsOf(source) },
      NODE_LENGTH / 2,
    );
    if (this.#ancestors.has(source) || this.#ancestors.size > MAX_NESTING) return own;

    this.#ancestors.add(source);
    const parts = { ...this.#branchesOf(source, depth), ...this.#childrenOf(source, depth) };
    const { $ref } = source;
    const target = typeof $ref === "string" && this.#copy(this.#document.target($ref), depth);
    this.#ancestors.delete(source);

    const hasParts = Object.keys(parts).length > 0;
    if (target && hasParts) return { ...own, allOf: [target, parts] };
    const copy: JsonObject = { ...target, ...own, ...parts };
    // Some providers refuse a list whose items are not described.
    if ([copy.type].flat().includes("array")) copy.items ??= {};
    const needsNull = source.nullable === true && (target || copy.allOf || copy.anyOf);
    return needsNull ? { anyOf: [copy, { type: "null" }] } : copy;
  }

  #valuesOf(source: JsonObject): JsonObject {
    const values: JsonObject = {};
    const named = Array.isArray(source.type) ? this.#document.list(source.type) : [source.type];
    const types = TYPES.filter((type) => named.includes(type));
    const isNullable = source.nullable === true;
    if (isNullable && types.length > 0 && !types.includes("null")) types.push("null");
    if (types.length > 0) values.type = types.length === 1 ? types[0] : types;

    const choices = "const" in source ? [source.const] : this.#document.list(source.enum);
    if (choices.length > 0 && choices.length <= MAX_CHOICES && choices.every(isPlain)) {
      // YAML reads an unquoted 1 or true as no string, whatever the type says.
      const mustBeText = (choice: unknown): boolean => source.type === "string" && choice !== null;
      const typed = choices.map((choice) => (mustBeText(choice) ? asText(choice) : choice));
      values.enum = [...new Set(isNullable ? [...typed, null] : typed)];
    }
    if (isPlain(source.default)) values.default = source.default;
    return values;
  }

  /** A pattern or a format is told to the model and never run: a stranger's pattern can be slow. */
  #wordsOf(source: JsonObject): JsonObject {
    if (this.#words === 0) return {};
    const format = textOf(source.format, 30);
    const pattern = textOf(source.pattern, 100);
    const description = [
      textOf(source.description, this.#words),
      format && source.type === "string" && `Format: ${format}.`,
      pattern && `Pattern: ${pattern}`,
    ].filter(Boolean);
    return description.length > 0 ? { description: description.join(" ") } : {};
  }

  #branchesOf(source: JsonObject, depth: number): JsonObject {
    const branches: JsonObject = {};
    // Loosened branches may overlap, which oneOf would refuse.
    const lists = { allOf: source.allOf, anyOf: source.anyOf ?? source.oneOf };
    for (const [keyword, list] of Object.entries(lists)) {
      const copies = this.#document.list(list).map((branch) => this.#copy(branch, depth));
      if (copies.length > 0) branches[keyword] = copies;
    }
    return branches;
  }

  #childrenOf(source: JsonObject, depth: number): JsonObject {
    const children: JsonObject = {};
    if (depth === 0) return children;
    if (isObject(source.items) && !source.prefixItems) {
      children.items = this.#copy(source.items, depth - 1);
    }
    if (isObject(source.additionalProperties) && !source.patternProperties) {
      children.additionalProperties = this.#copy(source.additionalProperties, depth - 1);
    }
    const properties = this.#document
      .entries(source.properties)
      .filter(([name, schema]) => isPlain(name) && !this.#document.resolve(schema).readOnly)
      .filter(([, schema]) => !objectOf(schema).readOnly)
      .map(([name, schema]) => [this.#spend(name), this.#copy(schema, depth - 1)] as const);
    if (properties.length === 0) return children;

    children.properties = Object.fromEntries(properties);
    const wanted = new Set(this.#document.list(source.required));
    const required = properties.map(([name]) => name).filter((name) => wanted.has(name));
    if (required.length > 0) children.required = this.#spend(required);
    return children;
  }
}

export function inputSchemaOf(document: Document, inputs: Argument[]): JsonObject {
  const required = inputs.filter((input) => input.required).map(({ argument }) => argument);
  // Shallow schemas for the rest of a vast description are better than refusing all of it.
  const details = DETAILS.filter(({ depth }) => depth <= 2 || !document.isStrained);
  for (const { depth, words } of details) {
    const copier = new SchemaCopier(document, words);
    try {
      const properties = inputs.map((input) => [input.argument, copier.argument(input, depth)]);
      return {
        type: "object",
        properties: Object.fromEntries(properties),
        required,
        additionalProperties: false,
      };
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
  throw new Unsupported("Its arguments are too many to describe to a model.");
}
