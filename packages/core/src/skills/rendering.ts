import { notFound, Refusal, type SkillParameter } from "@cadre/rules";
import { LRUCache } from "lru-cache";
import { Id, Input, operation, perPlatform, type Platform, Text } from "../platform/index.ts";
import { requireSeen } from "../sharing/index.ts";
import { type CompiledSkill, compileSkill } from "./compile.ts";
import { Skill } from "./entities.ts";
import { MAX_TEMPLATE_LENGTH, OptionalObject, SKILL_KIND } from "./skills.ts";

/** In characters of template. Each entry counts for at least a validator's worth. */
const CACHE_SIZE = 20_000_000;
const ENTRY_OVERHEAD = 10_000;

const compiled = perPlatform(() => new LRUCache<string, CompiledSkill>({ maxSize: CACHE_SIZE }));

/** The caller has checked that the person may use it. */
export async function compiledSkill(
  platform: Platform,
  { id, revision }: Pick<Skill, "id" | "revision">,
): Promise<CompiledSkill> {
  const cached = compiled(platform).get(`${id}@${revision}`);
  if (cached) return cached;

  const skill = await platform.database.fork().findOne(Skill, id);
  if (!skill) throw notFound("skill");
  const fresh = compileSkill(skill);
  const size = ENTRY_OVERHEAD + skill.promptTemplate.length;
  compiled(platform).set(`${id}@${skill.revision}`, fresh, { size });
  return fresh;
}

export const renderSkill = operation({
  name: "skill.render",
  input: Input({ id: Id, vars: OptionalObject }),
  permission: "skill:read",
  effect: "read",
  async run({ id, vars }, call) {
    const skill = await compiledSkill(call.platform, await requireSeen(call, SKILL_KIND, id));
    return skill.render(vars);
  },
});

export interface SkillPreview {
  parameters: SkillParameter[];
  text?: string;
  problem?: string;
  problemField?: string;
}

export const previewSkill = operation({
  name: "skill.preview",
  input: Input({
    promptTemplate: Text(MAX_TEMPLATE_LENGTH),
    configSchema: OptionalObject,
    defaultConfig: OptionalObject,
    vars: OptionalObject,
  }),
  permission: "skill:read",
  effect: "read",
  run({ vars, ...source }): SkillPreview {
    let parameters: SkillParameter[] = [];
    try {
      const skill = compileSkill(source);
      parameters = skill.parameters;
      return { parameters, text: skill.render(vars) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const [problemField] = error.details.field!.split(".");
      return { parameters, problem: error.message, problemField };
    }
  },
});
