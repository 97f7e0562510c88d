import type { Enforcement, SkillParameter } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import type { Json } from "../platform/index.ts";
import { Shareable } from "../sharing/index.ts";

export const Skill = defineEntity({
  name: "Skill",
  extends: Shareable,
  discriminatorValue: "skill",
  properties: {
    promptTemplate: p.text(),
    requiredTools: p.json<string[]>(),
    enforcement: p.text().$type<Enforcement>(),
    // Not jsonb, which would reorder the author's keys.
    configSchema: p.json<Json>().columnType("json").nullable(),
    defaultConfig: p.json<Json>().columnType("json").nullable(),
    /** Derived on saving, so that listing skills in a prompt compiles none of them. */
    parameters: p.json<SkillParameter[]>(),
  },
});
export type Skill = InferEntity<typeof Skill>;

export const SKILL_ENTITIES = [Skill];
