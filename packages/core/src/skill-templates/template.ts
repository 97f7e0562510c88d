import type { SkillContent } from "../skills/index.ts";

type Stated = "name" | "displayName" | "description" | "category" | "promptTemplate";

/** A built-in skill, under a key that never changes. */
export type SkillTemplate = { key: string } & Pick<SkillContent, Stated> & Partial<SkillContent>;
