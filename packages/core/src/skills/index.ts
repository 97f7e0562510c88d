export { Skill, SKILL_ENTITIES } from "./entities.ts";
export * from "./facts.ts";
export { previewSkill, renderSkill, type SkillPreview } from "./rendering.ts";
export { createSkill, getSkill, getSkills, listSkills, SKILL_KIND, updateSkill } from "./skills.ts";
export * from "./toolset.ts";
