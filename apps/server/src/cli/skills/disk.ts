// The paths that a person types, and what is in them.
import { openAsBlob } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import {
  dependenciesOf,
  isClutter,
  isExecutable,
  type PackedFile,
  uploadTooLarge,
  zip,
} from "@cadre/core/skill-files";
import { MAX_IMPORT_BYTES, Refusal } from "@cadre/rules";

const NOTHING = { bytes: Buffer.alloc(0), executable: false };

/** `npm run cadre` moves into Cadre's folder, and says where it was typed. */
export function typedPath(path: string): string {
  const { npm_lifecycle_event: script, INIT_CWD: typedIn = "" } = process.env;
  return resolve(script === "cadre" ? typedIn : "", path);
}

/** Turns a missing file or a full disk into one line. */
export function explainDiskError(error: unknown): never {
  const { syscall, message } = error as NodeJS.ErrnoException;
  throw syscall ? new Refusal("BAD_INPUT", message) : error;
}

/** A folder becomes a zip, so that one set of rules judges everything. */
export async function uploadOf(path: string): Promise<File> {
  const name = basename(path);
  if (!(await stat(path)).isDirectory()) return new File([await openAsBlob(path)], name);
  return new File([await buffer(zip(filesIn(path, name, { bytes: 0 })))], `${name}.zip`);
}

async function* filesIn(
  folder: string,
  folderInZip: string,
  total: { bytes: number },
): AsyncGenerator<PackedFile> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const onDisk = join(folder, entry.name);
    const path = `${folderInZip}/${entry.name}`;
    if (isClutter(entry.name)) continue;
    // These go in empty, for the report to name them.
    if (entry.isSymbolicLink() || dependenciesOf(entry.name)) {
      yield { ...NOTHING, path, link: entry.isSymbolicLink() };
    } else if (entry.isDirectory()) {
      yield* filesIn(onDisk, path, total);
    } else if (entry.isFile()) {
      const { size, mode } = await stat(onDisk);
      total.bytes += size;
      if (total.bytes > MAX_IMPORT_BYTES) throw uploadTooLarge();
      yield { path, bytes: await readFile(onDisk), executable: isExecutable(mode) };
    }
  }
}
