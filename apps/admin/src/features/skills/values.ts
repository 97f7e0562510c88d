import type { SkillResource } from "@cadre/rules";
import type { Version } from "../../ui/editor/use-editor.tsx";
import { type BundledFile, fileInput, inPathOrder } from "./files.ts";
import type {
  Enforcement,
  SkillFileInput,
  SkillFormat,
  SkillFragment,
} from "./generated/graphql.ts";

/** A skill as its form holds it: JSON stays text, so that half-written JSON survives in a draft. */
export interface SkillValues {
  name: string;
  displayName: string;
  description: string;
  category: string;
  promptTemplate: string;
  format: SkillFormat;
  configSchema: string;
  defaultConfig: string;
  requiredTools: string[];
  enforcement: Enforcement;
  resources: SkillResource[];
  files: BundledFile[];
  modelInvocable: boolean;
  userInvocable: boolean;
}

export const jsonFields = ["configSchema", "defaultConfig"] as const;

export const blankSkill: Version<SkillValues> = {
  revision: 0,
  values: {
    name: "",
    displayName: "",
    description: "",
    category: "",
    promptTemplate: "",
    format: "TEMPLATE",
    configSchema: "",
    defaultConfig: "",
    requiredTools: [],
    enforcement: "WARNING",
    resources: [],
    files: [],
    modelInvocable: true,
    userInvocable: true,
  },
};

export function versionOf(skill: SkillFragment): Version<SkillValues> {
  return {
    revision: skill.revision,
    values: {
      name: skill.name,
      displayName: skill.displayName,
      description: skill.description,
      category: skill.category,
      promptTemplate: skill.promptTemplate,
      format: skill.format,
      configSchema: printJson(skill.configSchema),
      defaultConfig: printJson(skill.defaultConfig),
      requiredTools: skill.requiredTools,
      enforcement: skill.enforcement,
      resources: skill.resources.map(({ type, ref, title, lazy }) => ({ type, ref, title, lazy })),
      files: inPathOrder(skill.files.map(({ path, hash, size }) => ({ path, hash, size }))),
      modelInvocable: skill.modelInvocable,
      userInvocable: skill.userInvocable,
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

export function brokenJson(values: SkillValues): JsonField | undefined {
  return jsonFields.find((field) => parseJson(values[field]) === undefined);
}

type Input<Values> = Omit<Values, JsonField | "files"> &
  Record<JsonField, unknown> & { files: SkillFileInput[] | undefined };

/** The values as the server takes them. */
export function inputOf<Values extends Partial<SkillValues>>(values: Values): Input<Values> {
  const parse = (text: string | undefined): unknown =>
    text === undefined ? text : parseJson(text);
  return {
    ...values,
    configSchema: parse(values.configSchema),
    defaultConfig: parse(values.defaultConfig),
    files: values.files?.map(fileInput),
  };
}
