// What this machine offers for getting programs. Plain JavaScript, because the boot script also
// uses it, on Node 20, to get a newer Node.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";

/** @returns {string[]} */
export function pathFolders() {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  return pathFolders()
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

/** @returns {string} Where downloaded programs are kept. */
export function cacheDir() {
  if (process.env.CADRE_CACHE_DIR) return resolve(process.env.CADRE_CACHE_DIR);
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "cadre");
  // Root's home is closed to the account that runs PostgreSQL.
  if (process.getuid?.() === 0) return "/var/cache/cadre";
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "cadre");
}

/** @returns {string | undefined} */
export function findCondaTool() {
  // Their shell set-up often leaves only a function and one of these variables.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  const candidates = [...["micromamba", "mamba", "conda"].map(findOnPath), MAMBA_EXE, CONDA_EXE];
  return candidates.find((tool) => tool && existsSync(tool));
}

/**
 * Installs packages from conda-forge as `name` in the cache.
 * @param {string} tool
 * @param {string} name
 * @param {string[]} packages
 * @returns {boolean} Whether it worked. If not, the tool has said why.
 */
export function installFromCondaForge(tool, name, packages) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return installInCache(name, (prefix) => {
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages];
    return spawnSync(tool, args, { stdio: ["ignore", "ignore", "inherit"] }).status === 0;
  });
}

/**
 * A conda environment cannot be moved, so `install` fills a folder of its own, and `name` becomes
 * a link to it at the end. An interrupted or simultaneous download thus never looks finished.
 * @param {string} name
 * @param {(folder: string) => boolean} install
 * @returns {boolean}
 */
export function installInCache(name, install) {
  const folder = join(cacheDir(), "downloads", `${name}-${randomUUID().slice(0, 8)}`);
  const link = join(cacheDir(), name);
  // What root downloads is run by another account.
  const umask = process.umask(0o022);
  let kept = false;
  try {
    mkdirSync(dirname(folder), { recursive: true });
    if (install(folder) && !existsSync(link)) {
      rmSync(link, { force: true });
      symlinkSync(folder, link);
      kept = true;
    }
  } finally {
    process.umask(umask);
    if (!kept) rmSync(folder, { recursive: true, force: true });
  }
  return existsSync(link);
}
