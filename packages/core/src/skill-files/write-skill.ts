// From a skill to the files of its folder.
import { mergeFields, Refusal, type SkillFile } from "@cadre/rules";
import { BLANK_SKILL, type SkillContent } from "../skills/index.ts";
import { fieldsIn, type Stated } from "./fields.ts";
import type { Origin } from "./origin.ts";
import { SKILL_FILE, survivesZip } from "./paths.ts";
import { readDocument } from "./read-document.ts";
import { readSidecar, SIDECAR_FILE, withSidecar, writeSidecar } from "./sidecar.ts";
import { writeDocument } from "./write-document.ts";

const MOVED_FILES = "cadre-files";

export interface Original {
  origin: Origin;
  document: Buffer;
  sidecar: Buffer | undefined;
}

export interface WrittenFolder {
  /** The SKILL.md, and the sidecar if there is one. */
  documents: { path: string; bytes: Buffer }[];
  /** With the paths that they have in the folder. */
  files: (SkillFile & { executable: boolean })[];
}

export function writeSkill(
  content: SkillContent,
  folder: string,
  original: Original | undefined,
): WrittenFolder {
  const executables = new Set(original?.origin.executables);
  const truePaths: Record<string, string> = {};
  const files = content.files.map((file, index) => {
    const path = keepsItsPath(file.path) ? file.path : `${MOVED_FILES}/${index}-${file.hash}`;
    if (path !== file.path) truePaths[path] = file.path;
    return { ...file, path, executable: executables.has(file.path) };
  });

  const hasMoved = Object.keys(truePaths).length > 0;
  if (original && !hasMoved && isUnedited(content, original)) {
    return { documents: documentsOf(original.document, original.sidecar), files };
  }
  const document = writeDocument(content, folder);
  const { stated } = readDocument(`${folder}/${SKILL_FILE}`, document);
  const isComplete = !hasMoved && saysAll(stated, content);
  const sidecar = isComplete ? undefined : writeSidecar(content, stated, truePaths);
  return { documents: documentsOf(document, sidecar), files };
}

function documentsOf(document: Buffer, sidecar: Buffer | undefined): WrittenFolder["documents"] {
  const first = { path: SKILL_FILE, bytes: document };
  return sidecar ? [first, { path: SIDECAR_FILE, bytes: sidecar }] : [first];
}

/** An import would drop or rename some files, and others would stand in the documents' place. */
function keepsItsPath(path: string): boolean {
  const top = path.split("/", 1)[0]!.toLowerCase();
  return survivesZip(path) && top !== SIDECAR_FILE && top !== SKILL_FILE.toLowerCase();
}

function saysAll(stated: Stated, content: SkillContent): boolean {
  const whole = { ...BLANK_SKILL, ...stated, files: content.files };
  return fieldsIn(mergeFields(content, content, whole).changes).length === 0;
}

function isUnedited(content: SkillContent, { origin, document, sidecar }: Original): boolean {
  try {
    const reading = readDocument(origin.path, document);
    const { stated } = sidecar ? withSidecar(reading, readSidecar(sidecar)) : reading;
    const name = content.name === origin.givenName ? content.name : stated.name;
    return saysAll({ ...stated, name }, content);
  } catch (error) {
    // The limits may have become stricter since it was imported.
    if (error instanceof Refusal) return false;
    throw error;
  }
}
