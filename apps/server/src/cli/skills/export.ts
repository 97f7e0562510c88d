import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzip } from "@cadre/core/skill-files";
import { Refusal } from "@cadre/rules";
import { explainDiskError, typedPath } from "./disk.ts";
import { openLibrary, type SkillFlags } from "./library.ts";

export async function exportCommand(
  names: string[],
  flags: SkillFlags & { out: string },
): Promise<void> {
  const out = typedPath(flags.out);
  await using scope = new AsyncDisposableStack();
  const library = await openLibrary(scope, flags);
  const archive = await library.export(names.length > 0 ? names : undefined);
  const written = await save(archive, out).catch(explainDiskError);
  const lines = written.map((path) => `Wrote ${path}`);
  console.log(flags.json ? JSON.stringify({ written }, null, 2) : lines.join("\n"));
}

/** All is written beside its place first, so that a failure leaves no half of it. */
async function save(archive: AsyncIterable<Uint8Array>, out: string): Promise<string[]> {
  const isZip = /\.zip$/i.test(out);
  const parent = isZip ? dirname(out) : out;
  await mkdir(parent, { recursive: true });
  const draft = await mkdtemp(join(parent, ".cadre-export-"));
  try {
    const zipPath = join(draft, "skills.zip");
    await writeFile(zipPath, archive);
    const moves = isZip ? [{ from: zipPath, to: out }] : await unpack(zipPath, out);
    const taken = moves.find(({ to }) => existsSync(to));
    if (taken) {
      throw new Refusal(
        "CONFLICT",
        `${taken.to} exists already. Remove it, or give another --out.`,
      );
    }
    for (const { from, to } of moves) await rename(from, to);
    return moves.map(({ to }) => to);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function unpack(zipPath: string, out: string): Promise<{ from: string; to: string }[]> {
  const { files } = await unzip(await readFile(zipPath)).catch((error: unknown) => {
    if ((error as Refusal).code !== "LIMIT_EXCEEDED") throw error;
    throw new Refusal("LIMIT_EXCEEDED", "That is too much for a folder. Give --out a .zip.");
  });
  const unpacked = join(dirname(zipPath), "unpacked");
  for (const { path, bytes, executable } of files) {
    await mkdir(dirname(join(unpacked, path)), { recursive: true });
    await writeFile(join(unpacked, path), bytes, { mode: executable ? 0o755 : 0o644, flag: "wx" });
  }
  const folders = await readdir(unpacked);
  return folders.map((folder) => ({ from: join(unpacked, folder), to: join(out, folder) }));
}
