// Opens what a command works on: the data folder, the database and the encryption key.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Platform } from "@cadre/core/platform";
import { runningLocalPostgres, startLocalPostgres } from "@cadre/local-postgres";
import { Refusal } from "@cadre/rules";
import { destination, pino } from "pino";
import type { Settings } from "../settings.ts";

const STANDARD_ERROR = 2;

export interface Installation {
  platform: Platform;
  /** Resolves if the private database ends by itself. */
  lost: Promise<Error>;
}

/** Whatever it opens is closed with `scope`. */
export async function openInstallation(
  scope: AsyncDisposableStack,
  settings: Settings,
): Promise<Installation> {
  // The features load while PostgreSQL starts.
  const loading = import("../assemble.ts");
  const { url: databaseUrl, lost } = await reachDatabase(scope, settings);
  const secretKey = settings.secretKey ?? (await keyInFolder(settings.dataDir));
  const log = pino({ level: settings.logLevel }, destination(STANDARD_ERROR));

  const { assemble } = await loading;
  const options = { databaseUrl, secretKey, log, modelTimeoutMs: settings.modelTimeoutMs };
  const platform = await assemble(options).catch((error: Error) => {
    if (error instanceof Refusal) throw error;
    // A name with several addresses fails with one error for each, and no message of its own.
    const { message } = error instanceof AggregateError ? (error.errors[0] as Error) : error;
    throw new Refusal("UNAVAILABLE", `Cadre could not open its database: ${message}`);
  });
  scope.defer(() => platform.close());
  return { platform, lost };
}

/** For a command that works beside a running server, and without one. It makes no installation. */
export async function joinInstallation(
  scope: AsyncDisposableStack,
  settings: Settings,
): Promise<Platform> {
  const { dataDir } = settings;
  if (!settings.databaseUrl && !existsSync(dataDir)) {
    const advice = "Give the CADRE_DATA_DIR or DATABASE_URL that the server uses.";
    throw new Refusal("NOT_FOUND", `There is no installation in ${dataDir}. ${advice}`);
  }
  const databaseUrl = settings.databaseUrl ?? (await runningLocalPostgres(dataDir));
  return (await openInstallation(scope, { ...settings, databaseUrl })).platform;
}

async function reachDatabase(
  scope: AsyncDisposableStack,
  { databaseUrl, dataDir }: Settings,
): Promise<{ url: string; lost: Promise<Error> }> {
  if (databaseUrl) return { url: databaseUrl, lost: new Promise(() => {}) };
  const postgres = await startLocalPostgres({ dataDir, report: console.error });
  scope.defer(() => postgres.stop());
  return postgres;
}

async function keyInFolder(dataDir: string): Promise<string> {
  const path = join(dataDir, "secret.key");
  try {
    if (!existsSync(path)) {
      await mkdir(dataDir, { recursive: true, mode: 0o700 });
      const key = `${randomBytes(32).toString("base64url")}\n`;
      await writeFile(path, key, { mode: 0o600, flag: "wx", flush: true });
    }
    const key = (await readFile(path, "utf8")).trim();
    if (!key) throw new Error("the file is empty");
    return key;
  } catch (error) {
    const { message } = error as Error;
    throw new Refusal("UNAVAILABLE", `Cadre cannot use its encryption key, ${path}: ${message}`);
  }
}
