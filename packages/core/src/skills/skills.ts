import { may, mergeFields, notFound, VISIBILITIES } from "@cadre/rules";
import type { FilterQuery } from "@mikro-orm/core";
import { type Static, Type } from "typebox";
import {
  type Call,
  Id,
  Input,
  invoke,
  type Json,
  Maybe,
  OneOf,
  operation,
  type Page,
  withoutNulls,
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
  type Seen,
  usableBy,
} from "../sharing/index.ts";
import {
  BLANK_SKILL,
  contentOf,
  derivedFrom,
  SKILL_FIELDS,
  type SkillContent,
  tidied,
  type WrittenContent,
} from "./content.ts";
import { Skill } from "./entities.ts";
import { copyFiles, heldSizes, loadFile, readFilesInput, storeFiles, textIn } from "./files.ts";

const MAX_CATEGORIES = 500;

const HEAVY_FIELDS = [
  "promptTemplate",
  "resources",
  "files",
  "frontMatter",
  "triggerCases",
  "origin",
] as const;

export type HeavyField = (typeof HEAVY_FIELDS)[number];
export type ListedSkill = Omit<Seen<Skill>, HeavyField>;

/** Stored files go back into a save by their hash. */
function asInput(shown: Json): Json {
  const files = (shown as Partial<SkillContent>).files?.map(({ path, hash }) => ({ path, hash }));
  return { ...shown, files };
}

export const SKILL_KIND: EditableKind<Skill, SkillContent> = {
  noun: "skill",
  entity: Skill,
  contentOf,
  present: (_call, skill) => skill,
  show: async (_call, _skill, contents) => [...contents],
  update: (call, shown, { id, baseRevision }) =>
    invoke(updateSkill, { ...asInput(shown), id, baseRevision }, call),
  create: (call, shown, source) =>
    invoke(createSkill, { ...asInput(shown), filesOf: source.id }, call),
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

export function pageOfSkills(
  call: Call,
  input: Static<typeof ListInput>,
  filters: FilterQuery<Skill>[],
): Promise<Page<ListedSkill>> {
  return listSeen(call, SKILL_KIND, input, HEAVY_FIELDS, filters);
}

export const listSkills = operation({
  name: "skill.list",
  input: Input({
    ...ListInput.properties,
    category: Maybe(SKILL_FIELDS.category),
    visibility: Maybe(OneOf(VISIBILITIES)),
    enabled: Maybe(Type.Boolean()),
    enforcement: Maybe(SKILL_FIELDS.enforcement),
    mine: Maybe(Type.Boolean()),
  }),
  permission: "skill:read",
  effect: "read",
  run({ category, visibility, enabled, enforcement, mine, ...input }, call) {
    const { id } = call.actor;
    const ownerId = typeof mine === "boolean" ? { [mine ? "$eq" : "$ne"]: id } : null;
    const filter = withoutNulls({ category, visibility, enabled, enforcement, ownerId });
    return pageOfSkills(call, input, [filter]);
  },
});

export const listSkillCategories = operation({
  name: "skill.categories",
  input: Input({}),
  permission: "skill:read",
  effect: "read",
  async run(_input, { em, actor }) {
    const rows = await em
      .createQueryBuilder(Skill)
      .select("category", true)
      .where({ $and: [usableBy(em, actor), { trashedAt: null, category: { $ne: "" } }] } as object)
      .orderBy({ category: "asc" })
      .limit(MAX_CATEGORIES)
      .execute<Pick<Skill, "category">[]>();
    return rows.map(({ category }) => category);
  },
});

export interface SkillFileContent {
  bytes: Buffer;
  text: string | undefined;
}

export const getSkillFile = operation({
  name: "skill.file",
  input: Input({ id: Id, hash: Id }),
  permission: "skill:read",
  effect: "read",
  async run({ id, hash }, call): Promise<SkillFileContent> {
    const skill = await requireSeen(call, SKILL_KIND, id);
    // A file that the skill no longer has is part of its history, which is for its editors.
    const isOpen = may(call.actor, "EDIT", skill) || skill.files.some((file) => file.hash === hash);
    const bytes = isOpen && (await loadFile(call.em, id, hash));
    if (!bytes) throw notFound("file");
    return { bytes, text: textIn(bytes) };
  },
});

async function presentSizes(
  call: Call,
  skillId: string | null | undefined,
): Promise<Map<string, number>> {
  const files = skillId ? (await requireSeen(call, SKILL_KIND, skillId)).files : [];
  return new Map(files.map(({ hash, size }) => [hash, size]));
}

const { name, description, promptTemplate, configSchema, defaultConfig, frontMatter, ...others } =
  SKILL_FIELDS;

export const createSkill = operation({
  name: "skill.create",
  input: Input({
    name,
    description,
    promptTemplate,
    ...Type.Partial(Type.Object({ configSchema, defaultConfig, frontMatter })).properties,
    ...Object.fromEntries(Object.entries(others).map(([field, schema]) => [field, Maybe(schema)])),
    visibility: NewVisibility,
    /** The skill whose files are meant by a hash alone. */
    filesOf: Type.Optional(Id),
  }),
  permission: "skill:create",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async prepare({ visibility: _, filesOf, ...input }, call) {
    const { files: filesInput = [], ...written }: WrittenContent = withoutNulls(input);
    const { files, fresh } = readFilesInput(filesInput, await presentSizes(call, filesOf));
    const content = { ...BLANK_SKILL, ...tidied(written), files };
    return { columns: { ...content, ...derivedFrom(content), origin: null }, fresh };
  },
  async run({ visibility, filesOf }, call, { columns, fresh }) {
    const skill = await createShareable(call, SKILL_KIND, columns, visibility);
    await storeFiles(call.em, skill.id, fresh);
    if (filesOf) await copyFiles(call.em, filesOf, skill.id, columns.files);
    return skill;
  },
});

export const updateSkill = operation({
  name: "skill.update",
  input: Input({ ...SAVE_FIELDS, ...Type.Partial(Type.Object(SKILL_FIELDS)).properties }),
  permission: "skill:update",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async run({ id, baseRevision, files, ...written }, call) {
    const editing = await beginEdit(call, SKILL_KIND, id, baseRevision);
    const { latest, base, row } = editing;
    const bundled = files && readFilesInput(files, await heldSizes(call.em, id));
    const patch = { ...tidied(written), files: bundled?.files };
    const { changes, conflicts } = mergeFields(latest, base, patch);
    refuseUnwritable(editing.seen().writableFields, Object.keys(changes));
    refuseConflicts(row, conflicts);

    const columns = { ...changes, ...derivedFrom({ ...latest, ...changes }) };
    if (changes.files) await storeFiles(call.em, id, bundled!.fresh);
    return finishEdit(call, SKILL_KIND, editing, columns, Object.keys(changes));
  },
});
