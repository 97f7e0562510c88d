// From an uploaded file to the skills in it. Nothing is stored here.
import { setImmediate } from "node:timers/promises";
import { badInput, MAX_IMPORT_BYTES, Refusal } from "@cadre/rules";
import { findSkillFolders } from "./folders.ts";
import { MAX_IMPORT_SKILLS, pastLimit, uploadTooLarge } from "./limits.ts";
import { isSkillFile, SKILL_FILE } from "./paths.ts";
import { type ImportProblem, skipped } from "./problems.ts";
import { type Incoming, readSkill } from "./read-skill.ts";
import { isZip, type Unpacked, unzip } from "./unzip.ts";

export interface Upload {
  skills: Incoming[];
  problems: ImportProblem[];
}

export async function readUpload(file: File): Promise<Upload> {
  if (file.size > MAX_IMPORT_BYTES) throw uploadTooLarge();
  const bytes = Buffer.from(await file.arrayBuffer());
  const isBare = !isZip(bytes);
  const { files, problems } = isBare ? bare(file.name, bytes) : await unzip(bytes);

  if (files.filter(({ path }) => isSkillFile(path)).length > MAX_IMPORT_SKILLS) {
    throw pastLimit(`The zip has more than ${MAX_IMPORT_SKILLS.toLocaleString("en")} skills`);
  }
  const folders = findSkillFolders(files);
  if (folders.length === 0) throw badInput("file", `There is no ${SKILL_FILE} in it.`);

  const skills: Incoming[] = [];
  for (const folder of folders) {
    await setImmediate();
    try {
      skills.push(await readSkill(folder, isBare));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(skipped(folder.document.path, error.message));
    }
  }
  return { skills, problems };
}

/** A download may be named "SKILL (1).md", so the content decides. */
function bare(name: string, bytes: Buffer): Unpacked {
  if (/\.zip$/i.test(name)) throw badInput("file", `${name} is not a zip.`);
  const path = /^skill\.md$/i.test(name) ? name : SKILL_FILE;
  return { files: [{ path, bytes, executable: false }], problems: [] };
}
