// The PostgreSQL server that all targets share: a throwaway one, or the one at DATABASE_URL.
import { execFileSync } from "node:child_process";
import { chownSync, existsSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { freePort, HOST, startChild } from "./child.ts";
import { processInfo } from "./proc.ts";
import { scratchFolder } from "./scratch.ts";

export interface Postgres {
  version: string;
  /** Undefined when its processes cannot be seen from here, as in a container. */
  pid: number | undefined;
  /** Returns the URL of an empty database that is dropped at the end. */
  createDatabase(): Promise<string>;
}

const output = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: "utf8" }).trim();

/** Prefers the folder that pg_config names, and otherwise relies on PATH. */
function binary(name: string): string {
  try {
    const path = join(output("pg_config", "--bindir"), name);
    return existsSync(path) ? path : name;
  } catch {
    return name;
  }
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client(url);
  await client.connect();
  return client;
}

async function startThrowaway(scope: AsyncDisposableStack): Promise<string> {
  const cwd = await scratchFolder(scope);
  // PostgreSQL refuses to run as root.
  const id = (flag: string) => Number(output("id", flag, "postgres"));
  const owner = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (owner) chownSync(cwd, owner.uid, owner.gid);

  const initdb = [
    "-D",
    cwd,
    "-U",
    "postgres",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  ];
  execFileSync(binary("initdb"), initdb, { cwd, ...owner });

  const port = await freePort();
  const url = `postgres://postgres@${HOST}:${port}/postgres`;
  await startChild(scope, {
    command: binary("postgres"),
    args: ["-D", cwd, "-h", HOST, "-p", String(port), "-k", "", "-N", "300"],
    cwd,
    ...owner,
    stopSignal: "SIGINT",
    isReady: () => connect(url).then((client) => client.end().then(() => true)),
  });
  return url;
}

export async function openPostgres(scope: AsyncDisposableStack): Promise<Postgres> {
  const adminUrl = process.env.DATABASE_URL || (await startThrowaway(scope));
  if (![HOST, "localhost"].includes(new URL(adminUrl).hostname)) {
    throw new Error(`DATABASE_URL must point to ${HOST}: a network hop would drown the figures`);
  }
  const admin = scope.adopt(await connect(adminUrl), (client) => client.end());
  const { rows } = await admin.query(
    `select pg_backend_pid() as pid, current_setting('server_version') as version`,
  );
  const backend = processInfo(rows[0].pid);

  let databases = 0;
  return {
    version: rows[0].version.split(" ")[0],
    pid: backend?.name === "postgres" ? backend.parent : undefined,
    async createDatabase() {
      const name = `cadre_bench_${process.pid}_${++databases}`;
      await admin.query(`create database ${name}`);
      scope.defer(async () => {
        await admin.query(`drop database ${name} with (force)`);
      });
      return Object.assign(new URL(adminUrl), { pathname: name }).href;
    },
  };
}
