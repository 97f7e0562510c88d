// From a skill's template, schema and defaults to the text that a model is handed.
import { badInput, Refusal, type SkillFormat, type SkillParameter } from "@cadre/rules";
import { compileTemplate, type Template, TemplateError } from "@cadre/template";
import type { ErrorObject } from "ajv";
import { compileForeignSchema, explain, type Json } from "../platform/index.ts";
import { parametersOf, propertiesOf } from "./parameters.ts";

const MAX_SETTINGS_LENGTH = 50_000;
const MAX_PARAMETERS = 200;

export interface SkillSource {
  promptTemplate: string;
  format?: SkillFormat | null;
  configSchema?: Json | null;
  defaultConfig?: Json | null;
}

export interface CompiledSkill {
  parameters: SkillParameter[];
  /** The whole text, or a Refusal that names the value at fault. */
  render: (vars: Json | null | undefined) => string;
}

export function compileSkill(source: SkillSource): CompiledSkill {
  refuseOversized(source);
  const template = templateOf(source);
  const check = source.configSchema
    ? compileForeignSchema(source.configSchema, "configSchema")
    : undefined;
  const defaults = { ...schemaDefaults(source.configSchema), ...source.defaultConfig };
  const parameters = parametersOf(template, source.configSchema, defaults);
  if (parameters.length > MAX_PARAMETERS) {
    const message = `A skill may have at most ${MAX_PARAMETERS} parameters.`;
    throw new Refusal("LIMIT_EXCEEDED", message, { field: "promptTemplate" });
  }

  if (source.configSchema) refuseUnusable(source.configSchema, check!(defaults), parameters);

  const takingNull = new Set(
    parameters.filter(({ type }) => type?.includes("null")).map(({ name }) => name),
  );
  return {
    parameters,
    render(vars) {
      // Models write null for a parameter that they have nothing to say about.
      const given = Object.entries(vars ?? {}).filter(
        ([name, value]) => value !== null || takingNull.has(name),
      );
      const values = { ...defaults, ...Object.fromEntries(given) };
      const [error] = check?.(values) ?? [];
      if (error) {
        const { field, message } = explain(error);
        throw badInput(
          field ? `vars.${field}` : "vars",
          field ? `The parameter ${message}` : message,
        );
      }
      return explained("vars", () => template.render(values));
    },
  };
}

function templateOf({ format, promptTemplate }: SkillSource): Template {
  if (format === "PLAIN") return { variables: [], render: () => promptTemplate };
  return explained("promptTemplate", () => compileTemplate(promptTemplate));
}

/** No call could get past these, so the author is told and not the model. */
function refuseUnusable(
  schema: Json,
  faultsOfDefaults: ErrorObject[],
  parameters: SkillParameter[],
): void {
  if (![schema.type ?? "object"].flat().includes("object")) {
    throw badInput(
      "configSchema",
      "configSchema must describe an object, with a property for each parameter.",
    );
  }
  const wrong = faultsOfDefaults.find(({ schemaPath }) =>
    /^#\/(properties|additionalProperties)(\/|$)/.test(schemaPath),
  );
  if (wrong) throw badInput("defaultConfig", `The default of ${explain(wrong).message}`);

  const isClosed = schema.additionalProperties === false && !schema.patternProperties;
  const undeclared =
    isClosed &&
    parameters.find(({ name, required }) => required && !propertiesOf(schema).has(name));
  if (undeclared) {
    throw badInput(
      "configSchema",
      `configSchema must allow ${undeclared.name}, which the template needs.`,
    );
  }
}

function refuseOversized(source: SkillSource): void {
  for (const field of ["configSchema", "defaultConfig"] as const) {
    if (JSON.stringify(source[field] ?? null).length <= MAX_SETTINGS_LENGTH) continue;
    const message = `${field} must be at most ${MAX_SETTINGS_LENGTH.toLocaleString("en")} characters long.`;
    throw new Refusal("LIMIT_EXCEEDED", message, { field });
  }
}

function explained<Result>(field: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const { kind, message, line, column } = error;
    const code = kind === "budget" ? "LIMIT_EXCEEDED" : "BAD_INPUT";
    throw new Refusal(code, message, { field, line, column });
  }
}

function schemaDefaults(schema: Json | null | undefined): Json {
  const defaults = [...propertiesOf(schema)].map(([name, property]) => [name, property.default]);
  return Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
}
