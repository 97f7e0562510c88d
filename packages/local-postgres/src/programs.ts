import { execFile } from "node:child_process";
import { existsSync, globSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { POSTGRES_ENV, serverAccount } from "./account.ts";
import { cacheDir, pathFolders } from "./machine.js";

export const OLDEST_MAJOR = 15;

/** One installation of PostgreSQL. */
export interface Programs {
  folder: string;
  major: number;
  hasPgvector: boolean;
}

/** Where packages install PostgreSQL without adding its server to PATH. */
const USUAL_PREFIXES = [
  "/usr/lib/postgresql/*",
  "/usr/pgsql-*",
  "/{opt/homebrew,usr/local,home/linuxbrew/.linuxbrew}/opt/postgresql*",
  "/Applications/Postgres.app/Contents/Versions/*",
];

export function machineFolders(): string[] {
  const cache = cacheDir();
  const downloaded = globSync("postgresql*", { cwd: cache }).map((name) => join(cache, name));
  // "bin" cannot be part of the patterns: many prefixes are links, which glob does not enter.
  const prefixes = [...globSync(USUAL_PREFIXES), ...downloaded];
  return [...pathFolders(), ...prefixes.map((prefix) => join(prefix, "bin"))];
}

/** The installations in these folders that work for the account that will run them. */
export async function findPrograms(folders: string[]): Promise<Programs[]> {
  const realFolders = folders
    .map((folder) => join(folder, "postgres"))
    .filter((server) => existsSync(server))
    .map((server) => dirname(realpathSync(server)))
    .filter((folder) => existsSync(join(folder, "initdb")));
  const found = await Promise.all([...new Set(realFolders)].map(inspect));
  return found.filter((programs) => programs !== undefined);
}

/** Of the given major version, or else any that is new enough: pgvector first, then the newest. */
export function choosePrograms(found: Programs[], major: number | undefined): Programs | undefined {
  return found
    .filter((programs) => (major ? programs.major === major : programs.major >= OLDEST_MAJOR))
    .toSorted((a, b) => Number(b.hasPgvector) - Number(a.hasPgvector) || b.major - a.major)[0];
}

async function inspect(folder: string): Promise<Programs | undefined> {
  const [version, shareDir] = await Promise.all([
    ask(join(folder, "postgres"), "--version"),
    ask(join(folder, "pg_config"), "--sharedir"),
  ]);
  const major = version?.match(/\(PostgreSQL\) (\d+)/)?.[1];
  if (!major) return undefined;
  const hasPgvector = !!shareDir && existsSync(join(shareDir, "extension", "vector.control"));
  return { folder, major: Number(major), hasPgvector };
}

async function ask(program: string, flag: string): Promise<string | undefined> {
  try {
    const options = { ...serverAccount(), cwd: "/", env: POSTGRES_ENV };
    const { stdout } = await promisify(execFile)(program, [flag], options);
    return stdout.trim();
  } catch {
    return undefined;
  }
}
