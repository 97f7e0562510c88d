// From a skill's parameters to the fields of Preview, and from what is typed there to values.
import type { PreviewSkillQuery } from "./generated/graphql.ts";
import { parseJson } from "./values.ts";

export type Parameter = PreviewSkillQuery["previewSkill"]["parameters"][number];

/** The server has accepted the schema, so its keywords have these shapes. */
interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

type Scalar = "text" | "number" | "any";

export interface FormField {
  name: string;
  label: string;
  description: string | undefined;
  required: boolean;
  /** The default, or undefined. */
  preset: unknown;
  control: Scalar | "flag" | "choice" | "choices" | "lines" | "json";
  choices: unknown[];
  /** How each line of a list is read. */
  item?: Scalar;
}

/** What a control holds: text, or for choices the places of those that are chosen. */
export type Sample = string | boolean | string[];

const controls: Record<string, FormField["control"]> = {
  string: "text",
  number: "number",
  integer: "number",
  boolean: "flag",
  array: "lines",
};

function controlOf(schema: Schema): FormField["control"] {
  if (schema.enum) return "choice";
  const types = [schema.type ?? []].flat().filter((type) => type !== "null");
  if (types.length !== 1) return schema.properties ? "json" : "any";
  return controls[types[0]!] ?? "json";
}

function shapeOf(schema: Schema): Pick<FormField, "control" | "choices" | "item"> {
  const control = controlOf(schema);
  if (control !== "lines") return { control, choices: schema.enum ?? [] };
  const item = controlOf(schema.items ?? {});
  if (item === "choice") return { control: "choices", choices: schema.items!.enum! };
  const isFlat = item === "text" || item === "number" || item === "any";
  return isFlat ? { control, choices: [], item } : { control: "json", choices: [] };
}

export function formFields(
  parameters: Parameter[],
  schema: unknown,
  defaults: unknown,
): FormField[] {
  const properties = new Map(Object.entries((schema as Schema | null)?.properties ?? {}));
  const presets = new Map(Object.entries(defaults ?? {}));
  return parameters.map(({ name, required }) => {
    const property = properties.get(name) ?? {};
    return {
      name,
      label: property.title || name,
      description: property.description,
      required,
      preset: presets.has(name) ? presets.get(name) : property.default,
      ...shapeOf(property),
    };
  });
}

export function printValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** What a control shows: what was entered in one of its kind, or else the default. */
export function sampleOf(field: FormField, entered: Map<string, Sample>): Sample {
  const { control, choices, preset, required } = field;
  const sample = entered.get(sampleKey(field));
  if (sample !== undefined) return sample;
  const placeOf = (value: unknown): number =>
    choices.findIndex((choice) => printValue(choice) === printValue(value));
  if (control === "flag") return preset === true;
  if (control === "choices") return [preset ?? []].flat().map(placeOf).map(String);
  if (control !== "choice") return "";
  if (preset !== undefined) return String(placeOf(preset));
  return required ? "0" : "";
}

/** A sample is forgotten when the schema gives its parameter another control. */
export function sampleKey({ name, control, choices }: FormField): string {
  return JSON.stringify([name, control, choices]);
}

/** Text that does not fit is sent as it is, for the server to say what is wrong with it. */
function read(text: string, control: FormField["control"]): unknown {
  return control === "text" ? text : (parseJson(text) ?? text);
}

/** Undefined leaves the value to its default. Required text that is blank gets a stand-in. */
export function valueOf(field: FormField, entered: Map<string, Sample>): unknown {
  const { name, control, choices, required } = field;
  if (!required && !entered.has(sampleKey(field))) return undefined;
  const sample = sampleOf(field, entered);
  if (typeof sample === "boolean") return sample;
  if (Array.isArray(sample)) return choices.filter((_, place) => sample.includes(String(place)));
  if (sample === "" && !required) return undefined;
  if (control === "choice") return choices[Number(sample)];
  const text = sample || `[${name}]`;
  if (control !== "lines") return read(text, control);
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => read(line, field.item!));
}
