import type { Version } from "../../ui/editor/use-editor.tsx";
import type { Enforcement, SkillFragment } from "./generated/graphql.ts";

/** A skill as its form holds it: JSON stays text, so that half-written JSON survives in a draft. */
export interface SkillValues {
  name: string;
  description: string;
  promptTemplate: string;
  configSchema: string;
  defaultConfig: string;
  requiredTools: string[];
  enforcement: Enforcement;
}

export const jsonFields = ["configSchema", "defaultConfig"] as const;

export const blankSkill: Version<SkillValues> = {
  revision: 0,
  values: {
    name: "",
    description: "",
    promptTemplate: "",
    configSchema: "",
    defaultConfig: "",
    requiredTools: [],
    enforcement: "WARNING",
  },
};

export function versionOf(skill: SkillFragment): Version<SkillValues> {
  const { revision, name, description, promptTemplate, requiredTools, enforcement } = skill;
  const configSchema = printJson(skill.configSchema);
  const defaultConfig = printJson(skill.defaultConfig);
  return {
    revision,
    values: {
      name,
      description,
      promptTemplate,
      configSchema,
      defaultConfig,
      requiredTools,
      enforcement,
    },
  };
}

function printJson(value: unknown): string {
  return value === null ? "" : JSON.stringify(value, null, 2);
}

/** Blank text is null, and text that is not JSON is undefined. */
export function parseJson(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : null;
  } catch {
    return undefined;
  }
}

type JsonField = (typeof jsonFields)[number];

export function withParsedJson<Values extends Partial<SkillValues>>(
  values: Values,
): Omit<Values, JsonField> & Record<JsonField, unknown> {
  const parse = (text: string | undefined): unknown =>
    text === undefined ? text : parseJson(text);
  return {
    ...values,
    configSchema: parse(values.configSchema),
    defaultConfig: parse(values.defaultConfig),
  };
}
