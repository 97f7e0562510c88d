// A SKILL.md that the Agent Skills rules accept, and that a client other than Cadre can follow.
import { Refusal, type SkillParameter, type SkillResource } from "@cadre/rules";
import type { Json } from "../platform/index.ts";
import { compileSkill, type SkillContent } from "../skills/index.ts";
import { joinDocument } from "./front-matter.ts";
import { shortened } from "./names.ts";
import { STANDARD_DESCRIPTION_LENGTH } from "./read-document.ts";

const MAX_COMPATIBILITY_LENGTH = 500;
/** Keeps the front matter short enough to be imported. The sidecar has what is left out. */
const MAX_VALUE_LENGTH = 1_500;

const TEMPLATE_ADVICE =
  "The instructions below are a Jinja template. Fill in these parameters from the request, and ask for a required one that it does not give. `{{ name|6 }}` means a default of 6.";

export function writeDocument(content: SkillContent, name: string): Buffer {
  const description = shortened(content.description.trim(), STANDARD_DESCRIPTION_LENGTH);
  const keys = { name, description, ...standardKeys(content.frontMatter ?? {}) };
  const sections = [...instructions(content), ...tools(content), ...resources(content)];
  return joinDocument(keys, sections.join("\n\n"));
}

function standardKeys(frontMatter: Json): Json {
  const { license, compatibility, metadata } = frontMatter;
  const keys = {
    license: textOf(license),
    compatibility: shortened(textOf(compatibility), MAX_COMPATIBILITY_LENGTH),
    metadata: stringsIn(metadata),
    "allowed-tools": toolsIn(frontMatter["allowed-tools"]).join(" "),
  };
  const fitting = Object.entries(keys).filter(
    ([, value]) => value && JSON.stringify(value).length <= MAX_VALUE_LENGTH,
  );
  return Object.fromEntries(fitting);
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

function stringsIn(metadata: unknown): Json | undefined {
  if (typeof metadata !== "object" || Array.isArray(metadata)) return undefined;
  const entries = Object.entries(metadata ?? {})
    .filter(([key]) => /^\w[\w.-]{0,99}$/.test(key) && !key.includes("---"))
    .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Authors part them with spaces or commas, or write a list. `Bash(command -v:*)` is one tool. */
function toolsIn(value: unknown): string[] {
  const text = [value].flat().map(textOf).join(" ");
  return text.length > MAX_VALUE_LENGTH ? [] : (text.match(/(?:\([^)]*\)|[^\s,])+/g) ?? []);
}

function instructions(content: SkillContent): string[] {
  const { format, promptTemplate, configSchema, defaultConfig } = content;
  if (format === "PLAIN") return [promptTemplate];
  try {
    const { parameters, render } = compileSkill(content);
    if (parameters.length === 0) return [render({})];
    const properties = (configSchema?.properties ?? {}) as Record<string, Json | undefined>;
    const lines = parameters.map((parameter) => {
      const { name } = parameter;
      return describe(parameter, defaultConfig?.[name] ?? properties[name]?.default);
    });
    return ["## Parameters", TEMPLATE_ADVICE, lines.join("\n"), "## Instructions", promptTemplate];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [promptTemplate];
  }
}

function describe(
  { name, required, type, description }: SkillParameter,
  fallback: unknown,
): string {
  const need = required ? "required" : "optional";
  const facts = [type, fallback === undefined ? need : `default ${JSON.stringify(fallback)}`];
  return `- \`${name}\` (${facts.filter(Boolean).join(", ")})${description ? `: ${description}` : ""}`;
}

function tools({ requiredTools }: SkillContent): string[] {
  if (requiredTools.length === 0) return [];
  return ["## Tools", `This skill uses ${requiredTools.map((tool) => `\`${tool}\``).join(", ")}.`];
}

function resources(content: SkillContent): string[] {
  const parts = content.resources.flatMap(resource);
  return parts.length > 0 ? ["## Resources", ...parts] : [];
}

/** The other types mean nothing outside Cadre. */
function resource({ type, ref, title }: SkillResource): string[] {
  if (type === "INLINE") return [`### ${title}`, ref];
  return type === "URL" || type === "FILE" ? [`- [${title}](<${ref}>)`] : [];
}
