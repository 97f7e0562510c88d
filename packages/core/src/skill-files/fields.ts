// A skill's content, field by field, as far as a file speaks of it.
import { hash } from "node:crypto";
import type { SkillContent } from "../skills/index.ts";

export type Field = keyof SkillContent;
export type Stated = Partial<SkillContent> &
  Pick<SkillContent, "name" | "description" | "promptTemplate">;

/** Enough to tell later whether each value is still the same. */
export type Digests = Partial<Record<Field, string>>;

const DIGEST_LENGTH = 16;

export function fieldsIn(content: Partial<Record<Field, unknown>>): Field[] {
  return Object.keys(content) as Field[];
}

export function digestOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value)).slice(0, DIGEST_LENGTH);
}

export function digestsOf(content: Partial<SkillContent>): Digests {
  return Object.fromEntries(fieldsIn(content).map((field) => [field, digestOf(content[field])]));
}

export function picked(content: SkillContent, fields: readonly Field[]): Partial<SkillContent> {
  return Object.fromEntries(fields.map((field) => [field, content[field]]));
}
