import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startLocalPostgres } from "@cadre/local-postgres";
import { query } from "./database.ts";

/** Gives the test run a PostgreSQL of its own, unless TEST_DATABASE_URL names one. */
export default async function setup() {
  if (process.env.TEST_DATABASE_URL) return undefined;
  const dataDir = await mkdtemp(join(tmpdir(), "cadre-test-"));
  const postgres = await startLocalPostgres({ dataDir, report: console.error });
  // It is deleted after the run, so no test needs to wait for the disk.
  await query(postgres.url, "alter system set fsync = off");
  await query(postgres.url, "select pg_reload_conf()");
  // The workers start later and inherit it.
  process.env.TEST_DATABASE_URL = postgres.url;
  return async () => {
    delete process.env.TEST_DATABASE_URL;
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  };
}
