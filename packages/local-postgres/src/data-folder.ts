import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { LocalPostgresError } from "./error.ts";

const SQLITE_BUSY = 5;

/** The platform's place for one user's application data. */
export function defaultDataDir(): string {
  switch (process.platform) {
    case "darwin":
      return join(homedir(), "Library", "Application Support", "cadre");
    case "win32":
      return join(process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "cadre");
    default:
      return join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "cadre");
  }
}

/** Creates the folder if need be and keeps other servers out of it until released. */
export function claimDataDir(dataDir: string): () => void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new LocalPostgresError(
      `The data folder ${dataDir} cannot be used (${(error as Error).message}). ` +
        "Set CADRE_DATA_DIR to a folder that you can write to.",
    );
  }
  const release = tryLock(dataDir);
  if (!release) {
    throw new LocalPostgresError(
      `Another Cadre server is using the data folder ${dataDir}. ` +
        "Stop it, or set CADRE_DATA_DIR to another folder.",
    );
  }
  return release;
}

export function isClaimed(dataDir: string): boolean {
  const release = tryLock(dataDir);
  release?.();
  return !release;
}

/**
 * SQLite is Node's only way to a kernel file lock. The kernel frees it however the process ends,
 * so there is no process id that could go stale.
 */
function tryLock(dataDir: string): (() => void) | undefined {
  // The short wait outlasts another process's `isClaimed`.
  const file = new DatabaseSync(join(dataDir, "server.lock"), { timeout: 100 });
  try {
    file.exec("pragma journal_mode = memory; begin exclusive");
    return () => file.close();
  } catch (error) {
    file.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
}
