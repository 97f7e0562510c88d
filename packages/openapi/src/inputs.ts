import { type Document, objectOf, textOf } from "./document.ts";
import { Unsupported } from "./error.ts";
import { claimName } from "./names.ts";
import type { Argument } from "./schema.ts";
import type { ApiBody, ApiParameter, JsonObject, Spelling } from "./types.ts";

const MAX_PARAMETERS = 200;
export const PLACEHOLDER = /\{([^{}]+)\}/g;
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
/** Headers that say who calls, where a request goes or how it is framed are not a model's to write. */
const RESERVED_HEADER =
  /^(accept(-encoding)?|authorization|connection|content-(type|length|encoding)|cookie|expect|forwarded|host|keep-alive|te|trailer|transfer-encoding|upgrade|(proxy|sec|x-forwarded|x-original|x-rewrite|x-http-method|x-method)(-.*)?)$/i;

/** The first is the default. */
const STYLES = {
  path: ["simple", "label", "matrix"],
  query: ["form", "spaceDelimited", "pipeDelimited", "deepObject"],
  header: ["simple"],
};
const BODY_KINDS = [
  ["JSON", /^(application\/([\w.-]+\+)?json|\*\/\*)$/],
  ["FORM", /^application\/x-www-form-urlencoded$/],
  ["TEXT", /^text\/[\w.+-]+$/],
] as const;

export function slotOf(parameter: JsonObject): string {
  const place = textOf(parameter.in, 10);
  const name = textOf(parameter.name, 200);
  return `${place} ${place === "header" ? name.toLowerCase() : name}`;
}

function spellingOf(source: JsonObject, place: ApiParameter["in"]): Spelling {
  const style = STYLES[place].find((known) => known === source.style) ?? STYLES[place][0]!;
  return {
    style,
    explode: typeof source.explode === "boolean" ? source.explode : style === "form",
  };
}

/** `credentials` holds the slots that the description's security schemes fill. */
export function readParameters(
  document: Document,
  path: string,
  declared: unknown[],
  credentials: ReadonlySet<string>,
): { parameter: ApiParameter; input: Argument }[] {
  // Descriptions often forget to declare a part of the path.
  const inPath = [...path.matchAll(PLACEHOLDER)].map(([, name]) => name);
  const implied = inPath.map((name) => ({ name, in: "path", schema: { type: "string" } }));
  const all = [...implied, ...declared];
  if (all.length > MAX_PARAMETERS)
    throw new Unsupported(`It has over ${MAX_PARAMETERS} parameters.`);
  const sources = all.map((source) => document.resolve(source));
  const bySlot = new Map(sources.map((source) => [slotOf(source), source]));
  const taken = new Set(["body"]);

  return [...bySlot].flatMap(([slot, source]) => {
    const name = textOf(source.name, 200);
    const place = source.in;
    if (name === "" || credentials.has(slot)) return [];
    if (place !== "path" && place !== "query" && place !== "header") {
      if (source.required !== true) return [];
      throw new Unsupported(`It needs "${name}" outside the path, the query and the headers.`);
    }
    if (place === "path" && !inPath.includes(name)) return [];
    if (place === "header" && (RESERVED_HEADER.test(name) || !HEADER_NAME.test(name))) return [];

    const [mediaType, media] = document.entries(source.content)[0] ?? [];
    const isJson = textOf(mediaType, 100).includes("json");
    const spelling = isJson ? { style: "json", explode: false } : spellingOf(source, place);
    const argument = claimName(name, place, taken);
    const input = {
      argument,
      schema: source.schema ?? objectOf(media).schema,
      description: source.description,
      required: place === "path" || source.required === true,
    };
    return [{ parameter: { name, in: place, argument, ...spelling }, input }];
  });
}

function spellingsOf(document: Document, encoding: unknown): ApiBody["spellings"] {
  const fields = document.entries(encoding);
  if (fields.length > MAX_PARAMETERS)
    throw new Unsupported(`It has over ${MAX_PARAMETERS} fields.`);
  return Object.fromEntries(
    fields
      .map(([name, field]) => [textOf(name, 200), objectOf(field)] as const)
      .filter(([, field]) => "style" in field || "explode" in field)
      .map(([name, field]) => [name, spellingOf(field, "query")]),
  );
}

export function readBody(
  document: Document,
  source: JsonObject,
): { body: ApiBody; input: Argument } | undefined {
  const offered = document.entries(source.content).map(([type, media]) => ({
    type: textOf(type, 100).split(";")[0]!.trim().toLowerCase(),
    media: objectOf(media),
  }));
  if (offered.length === 0) return undefined;

  for (const [kind, pattern] of BODY_KINDS) {
    const match = offered.find(({ type }) => pattern.test(type));
    if (!match) continue;
    const { type, media } = match;
    const spellings = kind === "FORM" ? spellingsOf(document, media.encoding) : {};
    return {
      body: { kind, mediaType: type === "*/*" ? "application/json" : type, spellings },
      input: {
        argument: "body",
        schema: kind === "TEXT" ? { type: "string" } : (media.schema ?? { type: "object" }),
        description: source.description,
        required: source.required === true,
      },
    };
  }
  throw new Unsupported(`It takes ${offered[0]!.type}. Only JSON, forms and text can be sent.`);
}
