// A cluster is PostgreSQL's word for the folder that holds its databases.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, open, readdir, readFile, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { handOver, serverAccount, setupAccount, spawnOnCluster } from "./account.ts";
import { LocalPostgresError } from "./error.ts";
import type { Programs } from "./programs.ts";

export const ROLE = "cadre";

const INITDB_OPTIONS = [
  `--username=${ROLE}`,
  "--encoding=UTF8",
  // Byte order survives an upgrade of the C library; lower() and ILIKE still know Unicode.
  "--locale=C",
  `--lc-ctype=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
  // Only those who can enter the cluster's folder reach its socket.
  "--auth-local=trust",
  "--auth-host=reject",
];

/** The major version that made the cluster, or undefined when there is none yet. */
export async function clusterVersion(cluster: string): Promise<number | undefined> {
  if (!existsSync(cluster)) return undefined;
  try {
    return Number.parseInt(await readFile(join(cluster, "PG_VERSION"), "utf8"));
  } catch (error) {
    throw new LocalPostgresError(
      `${cluster} is not a database that this user can read (${(error as Error).message}). ` +
        "Start Cadre as the user who made it, or set CADRE_DATA_DIR to another folder.",
    );
  }
}

/** Builds the cluster under another name and renames it, so that it is whole or absent. */
export async function createCluster(cluster: string, programs: Programs): Promise<void> {
  const draftPrefix = `${cluster}.unfinished-`;
  await removeDrafts(draftPrefix);
  const draft = await mkdtemp(draftPrefix);
  handOver(draft, setupAccount());

  const initdb = spawnOnCluster([join(programs.folder, "initdb"), ...INITDB_OPTIONS], {
    cluster: draft,
    account: setupAccount(),
    output: "pipe",
  });
  initdb.stdout!.resume();
  const [complaint, [status]] = await Promise.all([text(initdb.stderr!), once(initdb, "exit")]);
  if (status !== 0) {
    await removeDrafts(draftPrefix);
    throw new LocalPostgresError(`PostgreSQL could not create ${cluster}:\n${complaint.trim()}`);
  }

  handOver(draft, serverAccount());
  await rename(draft, cluster);
  await using parent = await open(dirname(cluster));
  await parent.sync();
}

async function removeDrafts(prefix: string): Promise<void> {
  for (const name of await readdir(dirname(prefix))) {
    if (!name.startsWith(basename(prefix))) continue;
    // The initdb of a killed server may still be writing there.
    await rm(join(dirname(prefix), name), { recursive: true, force: true, maxRetries: 10 });
  }
}
