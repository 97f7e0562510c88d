// Checks an input against its schema and names the field at fault.
import { badInput, Refusal } from "@cadre/rules";
import { Ajv, type ErrorObject } from "ajv";

const MAX_NESTING = 64;

const ajv = new Ajv({
  meta: false,
  validateSchema: false,
  allowUnionTypes: true,
  verbose: true,
  keywords: ["patternHint", "isLimit"],
});

/** For Cadre's own schemas. Ajv compiles each on first use and remembers it. */
export function checkInput(schema: object, input: unknown): void {
  refuseUnstorable(input, []);
  const validate = ajv.compile(schema);
  if (validate(input)) return;

  const error = validate.errors![0]!;
  const { field, message } = explain(error);
  const isLimit = error.parentSchema?.isLimit && error.keyword.startsWith("max");
  throw new Refusal(isLimit ? "LIMIT_EXCEEDED" : "BAD_INPUT", message, { field });
}

export function explain(error: ErrorObject): { field: string; message: string } {
  const { missingProperty, additionalProperty } = error.params;
  const steps = [...error.instancePath.split("/").slice(1), missingProperty ?? additionalProperty];
  const field = steps.filter((step) => step !== undefined).join(".");
  return { field, message: `${field || "The input"} ${complaint(error)}.` };
}

function complaint({ keyword, params, data, message, parentSchema }: ErrorObject): string {
  const limit = Number(params.limit).toLocaleString("en");
  switch (keyword) {
    case "required":
      return "is required";
    case "additionalProperties":
      return "is not a known field";
    case "enum":
      return `must be one of ${JSON.stringify(params.allowedValues)}`;
    case "maxLength":
      return `must be at most ${limit} characters long`;
    case "minLength":
      return `must be at least ${limit} characters long`;
    case "maxItems":
      return `must have at most ${limit} items`;
    case "pattern":
      return parentSchema?.patternHint ?? message;
    default:
      return keyword === "type" && data === null ? "must not be null" : message!;
  }
}

/** PostgreSQL refuses a NUL in text, and would change half a surrogate pair in silence. */
function refuseUnstorable(value: unknown, path: string[]): void {
  if (typeof value === "string" && (value.includes("\0") || !value.isWellFormed())) {
    const field = path.join(".");
    throw badInput(field, `${field} holds a NUL or a broken character, which is not text.`);
  }
  if (typeof value !== "object" || value === null) return;
  if (path.length >= MAX_NESTING) {
    const message = `${path[0]} is nested more than ${MAX_NESTING} levels deep.`;
    throw new Refusal("LIMIT_EXCEEDED", message, { field: path[0] });
  }
  for (const [key, item] of Object.entries(value)) {
    refuseUnstorable(key, path);
    path.push(key);
    refuseUnstorable(item, path);
    path.pop();
  }
}
