import type {
  Enforcement,
  SkillFile,
  SkillFormat,
  SkillParameter,
  SkillResource,
  TriggerCase,
} from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import type { Json } from "../platform/index.ts";
import { Shareable } from "../sharing/index.ts";

/** Not jsonb, which would reorder keys: the author's order counts, and so does a merge's. */
const orderedJson = <Value>() => p.json<Value>().columnType("json");

export const Skill = defineEntity({
  name: "Skill",
  extends: Shareable,
  discriminatorValue: "skill",
  properties: {
    displayName: p.text(),
    category: p.text(),
    promptTemplate: p.text(),
    format: p.text().$type<SkillFormat>(),
    requiredTools: p.json<string[]>(),
    enforcement: p.text().$type<Enforcement>(),
    configSchema: orderedJson<Json>().nullable(),
    defaultConfig: orderedJson<Json>().nullable(),
    resources: orderedJson<SkillResource[]>(),
    files: orderedJson<SkillFile[]>(),
    modelInvocable: p.boolean(),
    userInvocable: p.boolean(),
    /** The other keys of an imported SKILL.md. Nothing acts on them. */
    frontMatter: orderedJson<Json>().nullable(),
    triggerCases: orderedJson<TriggerCase[]>(),
    /** What the importer keeps of where the skill came from. It is in no revision. */
    origin: orderedJson<Json>().nullable(),
    /** These are derived on saving, so that listing skills in a prompt compiles none of them. */
    parameters: p.json<SkillParameter[]>(),
    resourceCount: p.integer(),
    lazyResourceCount: p.integer(),
  },
});
export type Skill = InferEntity<typeof Skill>;

export const SkillInstall = defineEntity({
  name: "SkillInstall",
  tableName: "skill_installs",
  properties: {
    userId: () => p.manyToOne(User).mapToPk().fieldName("user_id").primary().deleteRule("cascade"),
    skillId: () =>
      p
        .manyToOne(Shareable)
        .mapToPk()
        .fieldName("skill_id")
        .primary()
        .index()
        .deleteRule("cascade"),
  },
});

export const SKILL_ENTITIES = [Skill, SkillInstall];
