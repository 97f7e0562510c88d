// Makes a copy of a tool's schema that providers accept. It may allow more than the original, by
// which arguments are still checked.
import { unescape } from "node:querystring";
import { isObject, type JsonObject, objectsIn } from "../json.ts";

const MAX_DEPTH = 64;
/** In characters. References let a short schema stand for one of any length. */
const MAX_LENGTH = 200_000;

const DROPPED = ["$schema", "$id", "$anchor", "$comment", "$defs", "definitions"];
const COMBINATORS = ["allOf", "anyOf", "oneOf"];
const SCHEMA_MAPS = new Set(["properties", "patternProperties", "dependentSchemas"]);
/** These hold a schema or a list of them. */
const SCHEMA_HOLDERS = new Set([
  ...COMBINATORS,
  ..."items prefixItems additionalProperties propertyNames contains not if then else".split(" "),
]);

const TYPES = /^(string|number|integer|boolean|array|object)$/;

/** All that the strictest providers read. */
const PLAIN_KEYWORDS = new Set([
  ..."type title description default enum properties required items anyOf".split(" "),
  ..."minimum maximum minLength maxLength minItems maxItems pattern".split(" "),
]);

export class UnfitSchema extends Error {}

/** Throws an UnfitSchema for one that cannot be fixed. */
export function wireSchema(original: object, plain: boolean): JsonObject {
  const schema = new SchemaCopier(original).copy(original, 0);
  const root = mergeBranches(schema);
  if (![root["type"] ?? "object"].flat().includes("object")) {
    throw new UnfitSchema("Its arguments are not an object.");
  }
  const { enum: _enum, not: _not, ...rest } = root;
  const fixed = { ...rest, type: "object", properties: root["properties"] ?? {} };
  return plain ? plainCopy(fixed) : fixed;
}

function mapValues(map: unknown, change: (value: unknown) => unknown): JsonObject {
  const entries = isObject(map) ? Object.entries(map) : [];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value)]));
}

class SchemaCopier {
  readonly #root: object;
  /** The references that are being followed. */
  readonly #open = new Set<unknown>(["#"]);
  #length = 0;

  constructor(root: object) {
    this.#root = root;
  }

  copy(original: unknown, depth: number): JsonObject {
    this.#count(depth > MAX_DEPTH ? Infinity : "{},".length);
    if (!isObject(original)) return {};
    const { $ref: reference, ...own } = original;
    if (typeof reference === "string") return this.#inline(reference, own, depth);

    for (const keyword of DROPPED) delete own[keyword];
    const copy = (inner: unknown): JsonObject => this.copy(inner, depth + 1);
    for (const [keyword, value] of Object.entries(own)) {
      const holdsSchemas = SCHEMA_HOLDERS.has(keyword) && typeof value === "object";
      if (SCHEMA_MAPS.has(keyword)) {
        this.#count(Object.keys(value ?? {}).join().length);
        own[keyword] = mapValues(value, copy);
      } else if (holdsSchemas) {
        own[keyword] = Array.isArray(value) ? value.map(copy) : copy(value);
      } else {
        this.#count(JSON.stringify([keyword, value]).length);
      }
    }
    return completed(own, depth === 0);
  }

  #count(length: number): void {
    this.#length += length;
    if (this.#length <= MAX_LENGTH) return;
    throw new UnfitSchema("Its schema is too large once its references are written out.");
  }

  /** Where a schema holds itself, the inner one may be anything. */
  #inline(reference: string, beside: JsonObject, depth: number): JsonObject {
    if (this.#open.has(reference)) return this.copy(beside, depth);
    this.#open.add(reference);
    const copy = this.copy({ ...this.#resolve(reference), ...beside }, depth + 1);
    this.#open.delete(reference);
    return copy;
  }

  #resolve(reference: string): JsonObject {
    let target: unknown = reference.startsWith("#/") ? this.#root : undefined;
    for (const step of reference.split("/").slice(1)) {
      const key = unescape(step).replaceAll("~1", "/").replaceAll("~0", "~");
      target = target && Object.hasOwn(target, key) ? (target as JsonObject)[key] : undefined;
    }
    if (target === undefined) throw new UnfitSchema("Its schema refers to a part that it lacks.");
    return isObject(target) ? target : {};
  }
}

function completed(
  { const: only, prefixItems, ...schema }: JsonObject,
  isRoot: boolean,
): JsonObject {
  if (only !== undefined) schema["enum"] = [only];
  if (!Array.isArray(schema["required"])) delete schema["required"];
  const types = [schema["type"]].flat();
  const tuple = objectsIn(prefixItems ?? schema["items"]);
  if (tuple.length > 0) schema["items"] = { anyOf: tuple };
  else if (types.includes("array") && !isObject(schema["items"])) schema["items"] = {};
  if (types.includes("object") && !schema["properties"] && !isRoot) {
    schema["properties"] = {};
    // A server that turns schemas into grammars would else allow only an empty object.
    schema["additionalProperties"] ??= true;
  }
  return schema;
}

/** One object with every branch's properties. It requires what all its choices do. */
function mergeBranches(schema: JsonObject): JsonObject {
  if (!COMBINATORS.some((keyword) => keyword in schema)) return schema;
  const { allOf, anyOf, oneOf, ...own } = schema;
  const always = [own, ...objectsIn(allOf).map(mergeBranches)];
  const choices = [...objectsIn(anyOf), ...objectsIn(oneOf)].map(mergeBranches);
  const all = [...always, ...choices];

  const named = all.flatMap(({ properties }) => Object.entries(properties ?? {}));
  const properties = [...Map.groupBy(named, ([name]) => name)].map(([name, entries]) => {
    const forms = [...new Map(entries.map(([, form]) => [JSON.stringify(form), form])).values()];
    return [name, forms.length === 1 ? forms[0] : { anyOf: forms }];
  });
  const requiredBy = ({ required = [] }: JsonObject): string[] => required as string[];
  const [first = new Set(), ...others] = choices.map((choice) => new Set(requiredBy(choice)));
  const shared = others.reduce((names, other) => names.intersection(other), first);
  const types = all.flatMap(({ type }) => type ?? []);
  return {
    ...own,
    type: types.length > 0 ? types : "object",
    properties: Object.fromEntries(properties),
    required: [...new Set([...always.flatMap(requiredBy), ...shared])],
  };
}

function plainCopy(original: unknown): JsonObject {
  const { allOf, ...given } = original as JsonObject;
  const parts = objectsIn(allOf);
  const merged: JsonObject = parts.some(({ properties }) => properties)
    ? { ...mergeBranches({ ...given, allOf }), type: "object" }
    : Object.assign({}, ...parts, given);
  const entries = Object.entries(merged).filter(([keyword]) => PLAIN_KEYWORDS.has(keyword));
  const { anyOf, ...schema } = Object.fromEntries(entries);
  if (schema["items"]) schema["items"] = plainCopy(schema["items"]);
  if (schema["properties"]) schema["properties"] = mapValues(schema["properties"], plainCopy);
  const choices = objectsIn(anyOf ?? merged["oneOf"]);
  if (choices.length === 0 || schema["properties"] || schema["items"]) return schema;

  // Nothing but words may stand beside a choice, so the type moves into its branches.
  const { title, description, type } = schema;
  const shared = typeof type === "string" && TYPES.test(type) ? { type } : {};
  return {
    title,
    description,
    anyOf: choices.map((choice) => plainCopy({ ...shared, ...choice })),
  };
}
