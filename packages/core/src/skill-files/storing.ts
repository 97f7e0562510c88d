// Stores what an import has read: new skills in bulk, and changes through the same save as an edit.
import { meets, mergeFields, Refusal, sameValue } from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import { type Call, refuse } from "../platform/index.ts";
import { asSeenBy, createShareables, type Seen, subjectOf } from "../sharing/index.ts";
import {
  BLANK_SKILL,
  contentOf,
  createSkill,
  derivedFrom,
  type ListedSkill,
  rowsOf,
  Skill,
  SKILL_KIND,
  type SkillContent,
  storeBytes,
  type StoredBytes,
} from "../skills/index.ts";
import { batches } from "./batches.ts";
import { digestOf, digestsOf, type Field, fieldsIn, picked } from "./fields.ts";
import type { Names } from "./names.ts";
import { hasSamePlace, type Origin, originOf } from "./origin.ts";
import { adjusted, type ImportProblem, skipped } from "./problems.ts";
import type { Incoming } from "./read-skill.ts";

export const IMPORT_OUTCOMES = ["CREATED", "UPDATED", "UNCHANGED"] as const;

export interface ImportEntry {
  path: string;
  outcome: (typeof IMPORT_OUTCOMES)[number];
  skill: ListedSkill;
  license: string | undefined;
}

export interface SkillImport {
  entries: ImportEntry[];
  problems: ImportProblem[];
}

function record(
  report: SkillImport,
  { origin, problems }: Incoming,
  outcome: ImportEntry["outcome"],
  { promptTemplate: _, ...skill }: Seen<Skill>,
): void {
  const license = skill.frontMatter?.license;
  report.entries.push({
    path: origin.path,
    outcome,
    skill,
    license: typeof license === "string" ? license : undefined,
  });
  for (const problem of problems) report.problems.push(problem);
}

async function storeAll({ em }: Call, rows: StoredBytes[]): Promise<void> {
  for (const batch of batches(rows, ({ bytes }) => bytes.length)) await storeBytes(em, batch);
}

export async function createAll(
  call: Call,
  incoming: readonly Incoming[],
  names: Names,
  report: SkillImport,
): Promise<void> {
  const { platform, em, actor, door } = call;
  const columns = incoming.map(({ stated, derived, origin }) => {
    const name = names.take(stated.name);
    if (name !== stated.name) {
      const note = `You have another skill named ${stated.name}, so this one is named ${name}.`;
      report.problems.push(adjusted(origin.path, note));
    }
    return { ...BLANK_SKILL, ...stated, ...derived, name, origin: { ...origin, givenName: name } };
  });
  const skills = await createShareables(call, SKILL_KIND, columns, "PRIVATE");
  for (const [index, skill] of skills.entries()) {
    platform.audit(em, { actor, door, operation: createSkill.name, subject: subjectOf(skill) });
    record(report, incoming[index]!, "CREATED", skill);
  }
  await storeAll(
    call,
    skills.flatMap(({ id }, index) => rowsOf(id, incoming[index]!.bytes)),
  );
}

export async function updateAll(
  call: Call,
  pairs: readonly { incoming: Incoming; id: string }[],
  report: SkillImport,
): Promise<void> {
  const where = { id: pairs.map(({ id }) => id), trashedAt: null };
  const rows = await call.em.find(Skill, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  for (const { incoming, id } of pairs) {
    // Each save flushes, and a flush looks at every row that has been met.
    call.em.clear();
    try {
      const row = rows.find((skill) => skill.id === id);
      if (!row) throw new Refusal("CONFLICT", "It was moved to the trash during the import.");
      await update(call, incoming, row, report);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.problems.push(skipped(incoming.origin.path, error.message));
    }
  }
}

async function update(
  call: Call,
  incoming: Incoming,
  row: Skill,
  report: SkillImport,
): Promise<void> {
  const before = originOf(row);
  const latest = contentOf(row);
  const { name: _, ...stated } = incoming.stated;
  // A key that was taken out of the SKILL.md goes back to its default.
  const dropped = before?.documentFields.filter((field) => !(field in incoming.stated)) ?? [];
  // A template's parameters go with it, or plain text would still ask for them.
  const losesTemplate = latest.format === "TEMPLATE" && stated.format === "PLAIN";
  const parameters: Field[] = losesTemplate ? ["configSchema", "defaultConfig"] : [];
  const defaults = picked(BLANK_SKILL, [...dropped, ...parameters]);
  const { changes } = mergeFields(latest, latest, { ...defaults, ...stated });
  const isChanged = fieldsIn(changes).length > 0;

  const origin: Origin = {
    ...incoming.origin,
    declaredName: (before ?? incoming.origin).declaredName,
    place: (before ?? incoming.origin).place,
    givenName: row.name,
    executables: (stated.files || !before ? incoming.origin : before).executables,
    digests: { ...before?.digests, ...digestsOf(defaults), ...incoming.origin.digests },
  };
  const mayUpdate = meets(call.actor, "skill:update");
  // Refusals come before any write, as a skipped skill must stay as it was.
  if (isChanged && !mayUpdate) throw refuse(call.actor, "skill:update");
  if (isChanged) derivedFrom({ ...latest, ...changes });

  if (mayUpdate && !sameValue(origin, before)) {
    const held = new Set(latest.files.map(({ hash }) => hash));
    await storeAll(
      call,
      rowsOf(row.id, incoming.bytes).filter(({ hash }) => !held.has(hash)),
    );
    await call.em.nativeUpdate(Skill, { id: row.id }, { origin });
  }
  if (!isChanged) {
    return record(report, incoming, "UNCHANGED", asSeenBy(call.actor, { ...row, grants: [] }));
  }
  const saved = await SKILL_KIND.update(call, changes, { id: row.id });
  record(report, incoming, "UPDATED", saved as Seen<Skill>);
  report.problems.push(...notesOnUpdate(incoming, row, latest, fieldsIn(changes)));
}

function notesOnUpdate(
  { origin }: Incoming,
  row: Skill,
  replaced: SkillContent,
  changed: Field[],
): ImportProblem[] {
  const before = originOf(row);
  const notes: string[] = [];
  if (before && !hasSamePlace(origin, row)) {
    notes.push(`It updates ${row.name}, which was imported from ${before.path}.`);
  }
  const edited = changed.filter(
    (field) =>
      digestOf(replaced[field]) !== (before?.digests[field] ?? digestOf(BLANK_SKILL[field])),
  );
  if (edited.length > 0) {
    notes.push(
      `It replaces edits made in Cadre to ${edited.join(", ")}. The skill's history has them.`,
    );
  }
  return notes.map((note) => adjusted(origin.path, note));
}
