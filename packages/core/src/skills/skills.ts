import { ENFORCEMENTS, mergeFields } from "@cadre/rules";
import { Type } from "typebox";
import {
  Id,
  Input,
  invoke,
  JsonObject,
  Line,
  OneOf,
  operation,
  OrNull,
  RequiredText,
} from "../platform/index.ts";
import {
  beginEdit,
  createShareable,
  type EditableKind,
  findSeen,
  finishEdit,
  ListInput,
  listSeen,
  NAME_TAKEN,
  NewVisibility,
  refuseConflicts,
  refuseUnwritable,
  requireSeen,
  SAVE_FIELDS,
} from "../sharing/index.ts";
import { compileSkill } from "./compile.ts";
import { Skill } from "./entities.ts";

export const MAX_TEMPLATE_LENGTH = 500_000;
export const OptionalObject = Type.Optional(OrNull(JsonObject));

const SkillName = Type.String({
  maxLength: 64,
  pattern: "^ *[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]*$",
  patternHint:
    "must start with a letter or digit, and hold only those, spaces, dots, hyphens and underscores",
});
const Description = RequiredText(4_000);
const PromptTemplate = RequiredText(MAX_TEMPLATE_LENGTH);
const RequiredTools = Type.Array(Line(200), { maxItems: 100, isLimit: true });

function contentOf(skill: Skill) {
  const { name, description, promptTemplate, requiredTools, enforcement } = skill;
  const { configSchema = null, defaultConfig = null } = skill;
  return {
    name,
    description,
    promptTemplate,
    requiredTools,
    enforcement,
    configSchema,
    defaultConfig,
  };
}

export const SKILL_KIND: EditableKind<Skill, ReturnType<typeof contentOf>> = {
  noun: "skill",
  entity: Skill,
  contentOf,
  present: (_call, skill) => skill,
  show: async (_call, _skill, contents) => [...contents],
  update: (call, shown, { id, baseRevision }) =>
    invoke(updateSkill, { ...shown, id, baseRevision }, call),
  create: (call, shown) => invoke(createSkill, shown, call),
};

export const getSkill = operation({
  name: "skill.get",
  input: Input({ id: Id }),
  permission: "skill:read",
  effect: "read",
  run: ({ id }, call) => requireSeen(call, SKILL_KIND, id),
});

/** Leaves out those that the caller may not see. */
export const getSkills = operation({
  name: "skill.getMany",
  input: Input({ ids: Type.Array(Id) }),
  permission: "skill:read",
  effect: "read",
  run: ({ ids }, call) => findSeen(call, SKILL_KIND, ids),
});

export const listSkills = operation({
  name: "skill.list",
  input: ListInput,
  permission: "skill:read",
  effect: "read",
  run: (input, call) => listSeen(call, SKILL_KIND, input, ["promptTemplate"]),
});

export const createSkill = operation({
  name: "skill.create",
  input: Input({
    name: SkillName,
    description: Description,
    promptTemplate: PromptTemplate,
    visibility: NewVisibility,
    requiredTools: Type.Optional(OrNull(RequiredTools)),
    enforcement: Type.Optional(OrNull(OneOf(ENFORCEMENTS))),
    configSchema: OptionalObject,
    defaultConfig: OptionalObject,
  }),
  permission: "skill:create",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  prepare: async (input) => compileSkill(input),
  run({ visibility, ...input }, call, { parameters }) {
    const columns = {
      ...input,
      name: input.name.trim(),
      requiredTools: input.requiredTools ?? [],
      enforcement: input.enforcement ?? "WARNING",
      configSchema: input.configSchema ?? null,
      defaultConfig: input.defaultConfig ?? null,
      parameters,
    };
    return createShareable(call, SKILL_KIND, columns, visibility);
  },
});

export const updateSkill = operation({
  name: "skill.update",
  input: Input({
    ...SAVE_FIELDS,
    name: Type.Optional(SkillName),
    description: Type.Optional(Description),
    promptTemplate: Type.Optional(PromptTemplate),
    requiredTools: Type.Optional(RequiredTools),
    enforcement: Type.Optional(OneOf(ENFORCEMENTS)),
    configSchema: OptionalObject,
    defaultConfig: OptionalObject,
  }),
  permission: "skill:update",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async run({ id, baseRevision, ...patch }, call) {
    const editing = await beginEdit(call, SKILL_KIND, id, baseRevision);
    const { latest, base, row } = editing;
    const { changes, conflicts } = mergeFields(latest, base, {
      ...patch,
      name: patch.name?.trim(),
    });
    refuseUnwritable(editing.seen().writableFields, Object.keys(changes));
    refuseConflicts(row, conflicts);
    const { parameters } = compileSkill({ ...latest, ...changes });
    return finishEdit(call, SKILL_KIND, editing, { ...changes, parameters }, Object.keys(changes));
  },
});
