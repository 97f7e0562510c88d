import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

const NOT_AN_INPUT = /^(\.|node_modules$)|\.test\.tsx?$/;

/**
 * Does the work unless the output folder was made from these very inputs. Contents are compared,
 * not times, which git and copying disturb.
 * @param {{ root: string, inputs: string[], output: string }} step Paths are relative to `root`.
 * @param {() => void} work
 * @returns {void}
 */
export function whenStale({ root, inputs, output }, work) {
  const stampFile = join(root, output, ".inputs-hash");
  const hash = hashFiles(root, inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === hash) return;
  // Interrupted work must not pass for the earlier, finished work.
  rmSync(stampFile, { force: true });
  work();
  mkdirSync(join(root, output), { recursive: true });
  writeFileSync(stampFile, hash);
}

/**
 * @param {string} root
 * @param {string[]} paths
 */
function hashFiles(root, paths) {
  // Installed packages hold native code.
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of paths.flatMap((path) => filesAt(root, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesAt(root, join(path, name)));
}
