import { CORE_SCHEMA, load, mergeTag } from "js-yaml";
import { Document, objectOf, textOf } from "./document.ts";
import { OpenApiError } from "./error.ts";

export const MAX_DESCRIPTION_BYTES = 16 * 1024 * 1024;

function parse(text: string): unknown {
  if (text.startsWith("<")) {
    throw new OpenApiError(
      "This is a web page. Use the description itself, often named openapi.json or openapi.yaml.",
    );
  }
  const isJson = text.startsWith("{");
  try {
    // With `json`, a repeated key is taken as JSON takes it. Published descriptions have them.
    return isJson
      ? JSON.parse(text)
      : load(text, { schema: CORE_SCHEMA.withTags(mergeTag), json: true });
  } catch (error) {
    const [cause] = textOf((error as Error).message, 200).split("\n");
    throw new OpenApiError(`The description is not valid ${isJson ? "JSON" : "YAML"}: ${cause}`);
  }
}

export function parseDescription(text: string): Document {
  if (Buffer.byteLength(text) > MAX_DESCRIPTION_BYTES) {
    throw new OpenApiError(`A description can be at most ${MAX_DESCRIPTION_BYTES / 2 ** 20} MB.`);
  }
  // A byte order mark counts as white space.
  const root = objectOf(parse(text.trimStart()));
  if (root.swagger !== undefined) {
    throw new OpenApiError("This is a Swagger 2 description. Convert it to OpenAPI 3 first.");
  }
  // YAML reads an unquoted 3.0 as a number.
  const version = typeof root.openapi === "number" ? root.openapi.toFixed(1) : root.openapi;
  if (!textOf(version, 2).startsWith("3.")) {
    throw new OpenApiError('This is not an OpenAPI 3 description: it has no "openapi: 3.x" field.');
  }
  return new Document(root);
}
