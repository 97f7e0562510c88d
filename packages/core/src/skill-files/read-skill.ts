// From the files of one folder to the content of a skill.
import { setImmediate } from "node:timers/promises";
import { filePathProblem, type SkillFile } from "@cadre/rules";
import { Type } from "typebox";
import { checkInput } from "../platform/index.ts";
import {
  BLANK_SKILL,
  type Derived,
  derivedFrom,
  hashOf,
  readFilesInput,
  SKILL_FIELDS,
} from "../skills/index.ts";
import { digestsOf, fieldsIn, type Stated } from "./fields.ts";
import type { SkillFolder } from "./folders.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import type { Origin } from "./origin.ts";
import { baseOf, isSkillFile } from "./paths.ts";
import { adjusted, type ImportProblem, skipped } from "./problems.ts";
import { readDocument } from "./read-document.ts";
import { readSidecar, SIDECAR_FILE, withSidecar } from "./sidecar.ts";
import type { PackedFile } from "./zip.ts";

const StatedFields = Type.Partial(Type.Object(SKILL_FIELDS));

export interface Incoming {
  stated: Stated;
  derived: Derived;
  origin: Origin;
  /** Of its files, its SKILL.md and its sidecar, by hash. */
  bytes: Map<string, Buffer>;
  problems: ImportProblem[];
}

/** `isBare` is for a SKILL.md that came alone, and so says nothing of files. */
export async function readSkill(
  { document, place, files }: SkillFolder,
  isBare: boolean,
): Promise<Incoming> {
  const bytes = new Map<string, Buffer>();
  const keep = (file: PackedFile): string => {
    const hash = hashOf(file.bytes);
    bytes.set(hash, file.bytes);
    return hash;
  };

  const reading = readDocument(document.path, document.bytes);
  const sidecarFile = files.find(({ path }) => path === SIDECAR_FILE);
  const sidecar = sidecarFile && readSidecar(sidecarFile.bytes);
  const { stated, notes } = sidecar ? withSidecar(reading, sidecar) : reading;
  const problems = notes.map((note) => adjusted(document.path, note));

  const folder = document.path.slice(0, -baseOf(document.path).length);
  const truePaths = new Map(Object.entries(sidecar?.paths ?? {}));
  const bundled: Pick<SkillFile, "path" | "hash">[] = [];
  const executables: string[] = [];
  for (const file of files.filter((other) => other !== sidecarFile)) {
    await setImmediate();
    const path = truePaths.get(file.path) ?? file.path;
    const reason = whyLeftOut(path, file.bytes);
    if (reason) problems.push(skipped(folder + file.path, reason));
    else bundled.push({ path, hash: keep(file) });
    if (!reason && file.executable) executables.push(path);
  }

  checkInput(StatedFields, { ...stated, files: bundled });
  const sizes = new Map([...bytes].map(([hash, { length }]) => [hash, length]));
  const whole = isBare ? stated : { ...stated, files: readFilesInput(bundled, sizes).files };
  const origin: Origin = {
    declaredName: stated.name,
    givenName: stated.name,
    place,
    path: document.path,
    document: keep(document),
    sidecar: sidecarFile && keep(sidecarFile),
    executables: executables.sort(),
    documentFields: fieldsIn(reading.stated),
    digests: digestsOf(whole),
  };
  const derived = derivedFrom({ ...BLANK_SKILL, ...whole });
  return { stated: whole, derived, origin, bytes, problems };
}

function whyLeftOut(path: string, { length }: Buffer): string | undefined {
  if (length > MAX_FILE_BYTES) return `A file may be at most ${MAX_FILE_BYTES / 1e6} MB.`;
  if (isSkillFile(path)) return "It is not a skill, and no bundled file may have this name.";
  const problem = filePathProblem(path);
  return problem && `Its path ${problem}.`;
}
