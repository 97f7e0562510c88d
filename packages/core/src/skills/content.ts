// The fields of a skill that a save can change, and what is derived from them.
import { allResources, ENFORCEMENTS, RESOURCE_TYPES, SKILL_FORMATS } from "@cadre/rules";
import { type Static, Type } from "typebox";
import { Input, JsonObject, Line, Maybe, OneOf, OrNull, RequiredText } from "../platform/index.ts";
import { compileSkill } from "./compile.ts";
import type { Skill } from "./entities.ts";
import { FilesInput } from "./files.ts";
import { refuseUnusableResources } from "./resources.ts";

export const MAX_TEMPLATE_LENGTH = 500_000;
export const MAX_DESCRIPTION_LENGTH = 4_000;

function Label(maxLength: number) {
  return Type.String({ maxLength, pattern: "^\\P{Cc}*$", patternHint: "must be one line of text" });
}

const Resource = Input({
  type: OneOf(RESOURCE_TYPES),
  ref: RequiredText(100_000),
  title: Line(200),
  lazy: Maybe(Type.Boolean()),
});

export const SKILL_FIELDS = {
  name: Type.String({
    maxLength: 64,
    pattern: "^ *[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]*$",
    patternHint:
      "must start with a letter or digit, and hold only those, spaces, dots, hyphens and underscores",
  }),
  displayName: Label(200),
  description: RequiredText(MAX_DESCRIPTION_LENGTH),
  category: Label(60),
  promptTemplate: RequiredText(MAX_TEMPLATE_LENGTH),
  format: OneOf(SKILL_FORMATS),
  requiredTools: Type.Array(Line(200), { maxItems: 100, isLimit: true }),
  enforcement: OneOf(ENFORCEMENTS),
  configSchema: OrNull(JsonObject),
  defaultConfig: OrNull(JsonObject),
  resources: Type.Array(Resource, { maxItems: 200, isLimit: true }),
  files: FilesInput,
  modelInvocable: Type.Boolean(),
  userInvocable: Type.Boolean(),
  frontMatter: OrNull(JsonObject),
  triggerCases: Type.Array(Input({ request: RequiredText(4_000), shouldPick: Type.Boolean() }), {
    maxItems: 200,
    isLimit: true,
  }),
};

type Field = keyof typeof SKILL_FIELDS;
export type SkillContent = Required<Pick<Skill, Field>>;
export type WrittenContent = { [Name in Field]?: Static<(typeof SKILL_FIELDS)[Name]> };

export const BLANK_SKILL: SkillContent = {
  name: "",
  displayName: "",
  description: "",
  category: "",
  promptTemplate: "",
  format: "TEMPLATE",
  requiredTools: [],
  enforcement: "WARNING",
  configSchema: null,
  defaultConfig: null,
  resources: [],
  files: [],
  modelInvocable: true,
  userInvocable: true,
  frontMatter: null,
  triggerCases: [],
};

export function contentOf(skill: Skill): SkillContent {
  const fields = Object.keys(SKILL_FIELDS) as Field[];
  return Object.fromEntries(fields.map((field) => [field, skill[field] ?? null])) as SkillContent;
}

/** In the one form in which it is stored and compared. `files` have their own way there. */
export function tidied(written: Omit<WrittenContent, "files">): Partial<SkillContent> {
  const { name, displayName, category, requiredTools, resources, triggerCases } = written;
  const tidy = {
    ...written,
    name: name?.trim(),
    displayName: displayName?.trim(),
    category: category?.trim(),
    requiredTools: requiredTools && [...new Set(requiredTools.map((tool) => tool.trim()))],
    resources: resources?.map(({ type, ref, title, lazy }) => ({
      type,
      ref: type === "INLINE" ? ref : ref.trim(),
      title: title.trim(),
      lazy: lazy ?? true,
    })),
    triggerCases: triggerCases?.map(({ request, shouldPick }) => ({ request, shouldPick })),
  };
  return Object.fromEntries(Object.entries(tidy).filter(([, value]) => value !== undefined));
}

export type Derived = Pick<Skill, "parameters" | "resourceCount" | "lazyResourceCount">;

/** Refuses content that no run could use. */
export function derivedFrom(content: SkillContent): Derived {
  refuseUnusableResources(content);
  const resources = allResources(content);
  return {
    parameters: compileSkill(content).parameters,
    resourceCount: resources.length,
    lazyResourceCount: resources.filter(({ lazy }) => lazy).length,
  };
}
