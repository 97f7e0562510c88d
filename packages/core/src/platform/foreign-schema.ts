// A JSON Schema from a skill's author or a tool server, which cannot be trusted to be valid or quick.
import { createContext, Script } from "node:vm";
import { badInput, Refusal } from "@cadre/rules";
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { quickLength } from "./schema-cost.ts";
import { type Pattern, patternCompiler } from "./schema-patterns.ts";
import type { Json } from "./schemas.ts";
import { explain } from "./validation.ts";

/** Leaves the rest of the request room to be answered within 100 ms. */
const CHECK_TIMEOUT_MS = 60;
const COMPILE_TIMEOUT_MS = 500;

/** A schema of only these cannot be slow, and so is never refused for a busy machine's sake. */
const FLAT_KEYWORDS = new Set(["type", "title", "description", "required", "properties"]);
const FLAT_PROPERTY_KEYWORDS = new Set([
  "type",
  "title",
  "description",
  "default",
  "enum",
  "minimum",
  "maximum",
]);

const OPTIONS: Options = {
  strict: false,
  validateFormats: false,
  verbose: true,
  allErrors: true,
  logger: false,
  ownProperties: true,
};

const DIALECTS = [Ajv, Ajv2020].map((Dialect) => ({ Dialect, judge: new Dialect(OPTIONS) }));

export type ValuesCheck = (values: Json) => ErrorObject[];

/** Refusals name the schema as `field`. No `$ref` is ever fetched. */
export function compileForeignSchema(
  { $schema, $async: _, ...schema }: Json,
  field: string,
): ValuesCheck {
  const isOld = typeof $schema === "string" ? $schema.includes("draft-0") : undefined;
  // With no $schema, take the newest dialect in which it is valid.
  const candidates = isOld === undefined ? DIALECTS.toReversed() : [DIALECTS[isOld ? 0 : 1]!];
  const dialect = candidates.find(({ judge }) => {
    // The first use compiles the dialect itself, which must not be interrupted.
    void judge.validateSchema({});
    return withinTime(field, COMPILE_TIMEOUT_MS, () => judge.validateSchema(schema));
  });
  if (!dialect) {
    const { message } = explain(candidates[0]!.judge.errors![0]!);
    throw badInput(field, `${field} is not a valid JSON Schema: ${message}`);
  }

  let validate: ValidateFunction;
  try {
    // An instance of its own: Ajv keeps what it compiles, and one schema's $id would meet another's.
    const code = { regExp: Object.assign(timedPatternCompiler(field), { code: "re2js" }) };
    const ajv = new dialect.Dialect({ ...OPTIONS, meta: false, validateSchema: false, code });
    validate = withinTime(field, COMPILE_TIMEOUT_MS, () => ajv.compile(schema));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badInput(field, `${field} cannot be used: ${(error as Error).message}`);
  }

  const check: ValuesCheck = (values) => (validate(values) ? [] : validate.errors!);
  const quick = quickLength(schema);
  const guarded: ValuesCheck = (values) =>
    JSON.stringify(values).length <= quick
      ? check(values)
      : withinTime(field, CHECK_TIMEOUT_MS, () => check(values));
  return isFlat(schema) ? check : guarded;
}

function timedPatternCompiler(field: string): (source: string) => Pattern {
  const compile = patternCompiler(field);
  return (source) => {
    // The first use loads the engine, which is not the author's doing.
    compile("^a$");
    return withinTime(field, CHECK_TIMEOUT_MS, () => compile(source));
  };
}

function isFlat(schema: Json): boolean {
  const hasOnly = (keywords: Set<string>, part: unknown): boolean =>
    Object.keys(part as Json).every((keyword) => keywords.has(keyword));
  const properties = Object.values(schema.properties ?? {});
  return (
    hasOnly(FLAT_KEYWORDS, schema) &&
    properties.every((property) => hasOnly(FLAT_PROPERTY_KEYWORDS, property))
  );
}

const runWork = new Script("work()");
const workplace = createContext();

/** Only `vm` can interrupt work that never yields. It is no sandbox here. */
function withinTime<Result>(field: string, timeout: number, work: () => Result): Result {
  workplace.work = work;
  try {
    return runWork.runInContext(workplace, { timeout }) as Result;
  } catch (error) {
    const timedOut = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (!timedOut && !(error instanceof RangeError)) throw error;
    const message = `${field} takes too long to check. Simplify its patterns and references.`;
    throw new Refusal("LIMIT_EXCEEDED", message, { field });
  } finally {
    workplace.work = undefined;
  }
}
