// What a skill takes, as a model is told it.
import type { SkillParameter } from "@cadre/rules";
import type { Template } from "@cadre/template";
import type { Json } from "../platform/index.ts";

/** A prompt takes no more of it. */
const MAX_NOTE_LENGTH = 1_024;

/** A model cannot guess what these ask for. */
const SHAPE_KEYWORDS = ["items", "prefixItems", "properties", "anyOf", "oneOf", "allOf", "const"];

/** The schema has been checked, so these have the shapes that JSON Schema gives them. */
export function propertiesOf(schema: Json | null | undefined): Map<string, Json> {
  return new Map(Object.entries((schema?.properties ?? {}) as Record<string, Json>));
}

/** What the schema declares, and whatever else the template reads. */
export function parametersOf(
  template: Template,
  schema: Json | null | undefined,
  defaults: Json,
): SkillParameter[] {
  const properties = propertiesOf(schema);
  const needed = new Set([
    ...((schema?.required ?? []) as string[]),
    ...template.variables.filter(({ required }) => required).map(({ name }) => name),
  ]);
  const names = [...properties.keys(), ...template.variables.map(({ name }) => name), ...needed];

  return [...new Set(names)].map((name) => {
    const property = withDefinition(properties.get(name) ?? {}, schema);
    const { type } = property;
    return {
      name,
      required: needed.has(name) && !Object.hasOwn(defaults, name),
      type: type ? [type as string | string[]].flat().join(" or ") : undefined,
      description: noteOn(property, schema) || undefined,
    };
  });
}

/** Generated schemas keep their enums and objects under $defs. */
function withDefinition(part: Json, schema: Json | null | undefined): Json {
  const { $ref, ...own } = part;
  const reference = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(typeof $ref === "string" ? $ref : "");
  if (!reference) return part;
  const definitions = schema?.[reference[1]!] as Record<string, Json> | undefined;
  return { ...definitions?.[reference[2]!], ...own };
}

function noteOn(property: Json, schema: Json | null | undefined): string {
  const notes = [
    property.description,
    property.enum && `One of ${JSON.stringify(property.enum)}.`,
    SHAPE_KEYWORDS.some((keyword) => property[keyword] !== undefined) && shapeOf(property, schema),
  ];
  return notes.filter(Boolean).join(" ").slice(0, MAX_NOTE_LENGTH).toWellFormed();
}

function shapeOf(property: Json, schema: Json | null | undefined): string {
  const keywords = [...SHAPE_KEYWORDS, "required"];
  const shape = Object.fromEntries(keywords.map((keyword) => [keyword, property[keyword]]));
  // Each is written out once, since a definition may refer to itself.
  const seen = new Set<unknown>();
  const written = JSON.stringify(shape, (_key, part: unknown) => {
    const reference = (part as Json | null | undefined)?.$ref;
    if (!reference || seen.has(reference)) return part;
    seen.add(reference);
    return structuredClone(withDefinition(part as Json, schema));
  });
  return `Schema: ${written}`;
}
