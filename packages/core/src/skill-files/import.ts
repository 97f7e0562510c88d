import pLimit from "p-limit";
import { Type } from "typebox";
import { type Caller, Input, invoke, operation, perPlatform } from "../platform/index.ts";
import { NAME_TAKEN, nameKeyOf } from "../sharing/index.ts";
import { byPath, Skill } from "../skills/index.ts";
import { batches } from "./batches.ts";
import { Names } from "./names.ts";
import { type Held, match } from "./origin.ts";
import type { Incoming } from "./read-skill.ts";
import { readUpload } from "./read-upload.ts";
import { createAll, IMPORT_OUTCOMES, type SkillImport, updateAll } from "./storing.ts";

/** Each holds its zip and all that it unpacks to in memory. */
const IMPORTS_AT_ONCE = 2;

/** For this transaction, where PostgreSQL has it. Its default method would take most of the time. */
const COMPRESS_QUICKLY = `select set_config(name, 'lz4', true) from pg_settings
  where name = 'default_toast_compression' and 'lz4' = any(enumvals)`;

const turns = perPlatform(() => pLimit(IMPORTS_AT_ONCE));

/** The way to call `importSkills` in a server. */
export function importInTurn(file: File, caller: Caller): Promise<SkillImport> {
  return turns(caller.platform)(() => invoke(importSkills, { file }, caller));
}

export const importSkills = operation({
  name: "skill.import",
  input: Input({ file: Type.Unsafe<File>({ type: "object" }) }),
  permission: "skill:create",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  prepare: ({ file }) => readUpload(file),
  async run(_input, call, { skills, problems }): Promise<SkillImport> {
    const { em, actor } = call;
    // One person's imports take turns, so that the second finds what the first has made.
    await em.execute("select pg_advisory_xact_lock(hashtextextended(?, 0))", [
      `import ${actor.id}`,
    ]);
    await em.execute(COMPRESS_QUICKLY);
    const held = await em
      .createQueryBuilder(Skill)
      .select(["id", "name", "format", "origin"])
      .where({ ownerId: actor.id, trashedAt: null })
      .orderBy({ id: "asc" })
      .execute<Held[]>();
    const matches = match(
      skills.map(({ origin }) => origin),
      held,
    );
    const names = new Names(
      nameKeyOf,
      held.map(({ name }) => name),
    );

    const report: SkillImport = { entries: [], problems };
    for (const batch of batches(skills, sizeOf)) {
      const known = batch.flatMap((incoming) => {
        const id = matches.get(incoming.origin)?.id;
        return id ? [{ incoming, id }] : [];
      });
      const fresh = batch.filter(({ origin }) => !matches.has(origin));
      if (known.length > 0) await updateAll(call, known, report);
      if (fresh.length > 0) await createAll(call, fresh, names, report);
      await em.flush();
      em.clear();
    }

    const counts = IMPORT_OUTCOMES.map((wanted) => {
      const { length } = report.entries.filter(({ outcome }) => outcome === wanted);
      return `${length} ${wanted.toLowerCase()}`;
    });
    call.subject = { detail: counts.join(", ") };
    call.unchanged = report.entries.every(({ outcome }) => outcome === "UNCHANGED");
    return { entries: report.entries.sort(byPath), problems: report.problems };
  },
});

function sizeOf({ stated, origin, bytes }: Incoming): number {
  const sidecarBytes = origin.sidecar ? bytes.get(origin.sidecar)!.length : 0;
  return stated.promptTemplate.length + sidecarBytes;
}
