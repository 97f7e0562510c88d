// A skill's bundled files: a list of paths in its content, and bytes stored by their hash.
import { isUtf8 } from "node:buffer";
import { hash as digest } from "node:crypto";
import { badInput, filePathProblem, type SkillFile } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { type Static, Type } from "typebox";
import { Input, Line, Maybe } from "../platform/index.ts";
import { ShareableFile } from "../sharing/index.ts";

export const MAX_FILES = 5_000;

const OptionalText = Maybe(Type.String());

export const FilesInput = Type.Array(
  Input({ path: Line(1_024), hash: OptionalText, text: OptionalText, base64: OptionalText }),
  { maxItems: MAX_FILES, isLimit: true },
);

export function hashOf(bytes: Uint8Array): string {
  return digest("sha256", bytes);
}

/** Undefined for a binary file, which stays out of prompts. */
export function textIn(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0) || !isUtf8(bytes)) return undefined;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

export interface WrittenFiles {
  /** By path. */
  files: SkillFile[];
  /** The bytes that came with the input, by hash. */
  fresh: Map<string, Buffer>;
}

/** `sizes` are those of the files that may be named by their hash alone. */
export function readFilesInput(
  input: Static<typeof FilesInput>,
  sizes: ReadonlyMap<string, number>,
): WrittenFiles {
  refuseBadPaths(input.map(({ path }) => path));
  const fresh = new Map<string, Buffer>();
  const files = input.map(({ path, hash, text, base64 }, index): SkillFile => {
    const field = `files.${index}`;
    if ([hash, text, base64].filter((given) => typeof given === "string").length !== 1) {
      throw badInput(field, `${path} needs exactly one of hash, text and base64.`);
    }
    if (typeof hash === "string") {
      const size = sizes.get(hash);
      if (size === undefined)
        throw badInput(field, `This skill holds no file with ${path}'s hash.`);
      return { path, hash, size };
    }
    if (base64 && !isBase64(base64)) {
      throw badInput(field, `The content of ${path} is not base64.`);
    }
    const bytes = typeof text === "string" ? Buffer.from(text) : Buffer.from(base64!, "base64");
    const file = { path, hash: hashOf(bytes), size: bytes.length };
    fresh.set(file.hash, bytes);
    return file;
  });
  return { files: files.toSorted(byPath), fresh };
}

/** Node would skip what does not belong, and so store other bytes than were meant. */
function isBase64(written: string): boolean {
  const digits = written.replace(/\s/g, "").replace(/={1,2}$/, "");
  return !/[^\w+/-]/.test(digits) && digits.length % 4 !== 1;
}

export function byPath(first: { path: string }, second: { path: string }): number {
  return first.path < second.path ? -1 : 1;
}

function refuseBadPaths(paths: readonly string[]): void {
  // Sorted so, a path comes right before its twin and before whatever lies inside it.
  const sorted = paths.map((path) => `${path}/`).sort();
  const taken = new Set(sorted.filter((path, index) => sorted[index + 1]?.startsWith(path)));
  for (const [index, path] of paths.entries()) {
    const isTaken = taken.has(`${path}/`) && !paths.includes(path, index + 1);
    const problem = filePathProblem(path) ?? (isTaken && "is that of another file or a folder");
    if (problem) throw badInput(`files.${index}.path`, `The path ${path} ${problem}.`);
  }
}

/** Of every file that the skill has ever had, by hash. */
export async function heldSizes(em: EntityManager, skillId: string): Promise<Map<string, number>> {
  const rows = await em.execute<{ hash: string; size: number }[]>(
    "select hash, octet_length(bytes) as size from shareable_files where shareable_id = ?",
    [skillId],
  );
  return new Map(rows.map(({ hash, size }) => [hash, size]));
}

export async function storeFiles(
  em: EntityManager,
  shareableId: string,
  fresh: ReadonlyMap<string, Buffer>,
): Promise<void> {
  if (fresh.size > 0) await storeBytes(em, rowsOf(shareableId, fresh));
}

export interface StoredBytes {
  shareable_id: string;
  hash: string;
  bytes: Buffer;
}

export function rowsOf(shareableId: string, fresh: ReadonlyMap<string, Buffer>): StoredBytes[] {
  return [...fresh].map(([hash, bytes]) => ({ shareable_id: shareableId, hash, bytes }));
}

/** Kysely sends bytes as they are, where the ORM would write them into the statement as hex. */
export async function storeBytes(em: EntityManager, rows: StoredBytes[]): Promise<void> {
  await em
    .getKysely<{ shareable_files: StoredBytes }>()
    .insertInto("shareable_files")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function copyFiles(
  em: EntityManager,
  fromId: string,
  toId: string,
  files: readonly SkillFile[],
): Promise<void> {
  if (files.length === 0) return;
  await em.execute(
    `insert into shareable_files (shareable_id, hash, bytes)
     select ?, hash, bytes from shareable_files where shareable_id = ? and hash in (?)
     on conflict do nothing`,
    [toId, fromId, files.map(({ hash }) => hash)],
  );
}

/** The caller has checked that the person may read it. */
export async function loadFile(
  em: EntityManager,
  shareableId: string,
  hash: string,
): Promise<Buffer | undefined> {
  const file = await em.findOne(ShareableFile, { shareableId, hash });
  return file?.bytes as Buffer | undefined;
}
