// PostgreSQL refuses to run as root, so under root it runs as someone else.
import { type ChildProcess, spawn, type StdioOptions } from "node:child_process";
import { closeSync, lchownSync, openSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export interface Account {
  uid?: number;
  gid?: number;
}

/** Belongs to no account, so nothing else on the machine has the database's rights. */
const PRIVATE_ID = 65521;
const NOBODY_ID = 65534;

export const isRoot = (): boolean => process.getuid?.() === 0;

const underRoot = (id: number): Account => (isRoot() ? { uid: id, gid: id } : {});

export const serverAccount = (): Account => underRoot(PRIVATE_ID);

/** initdb, unlike the server, insists on an account that has a name. */
export const setupAccount = (): Account => underRoot(NOBODY_ID);

export function handOver(folder: string, { uid, gid }: Account): void {
  if (uid === undefined || gid === undefined) return;
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    lchownSync(join(entry.parentPath, entry.name), uid, gid);
  }
  lchownSync(folder, uid, gid);
}

/** Who runs an existing cluster: its owner, unless that is root, as after a restore by `cp`. */
export function clusterAccount(cluster: string): Account {
  if (!isRoot()) return {};
  const { uid, gid } = statSync(cluster);
  if (uid !== 0) return { uid, gid };
  handOver(cluster, serverAccount());
  return serverAccount();
}

/** PG* variables must not redirect PostgreSQL, and the server's secrets are not its business. */
export const POSTGRES_ENV = { PATH: "/usr/bin:/bin", LC_ALL: "C", TZ: "UTC" };

/**
 * Runs a command with `-D <cluster>` added. Another account may be unable to walk to the cluster
 * (think of /root), so it is given the open folder instead of a path.
 */
export function spawnOnCluster(
  [command, ...args]: [string, ...string[]],
  options: { cluster: string; account: Account; output: number | "pipe"; detached?: boolean },
): ChildProcess {
  const { cluster, account, output, detached } = options;
  const folder = openSync(cluster, "r");
  const stdio: StdioOptions = ["ignore", output, output, folder, "pipe"];
  try {
    const path = isRoot() ? "/proc/self/fd/3" : cluster;
    return spawn(command, [...args, "-D", path], {
      ...account,
      cwd: "/",
      env: POSTGRES_ENV,
      stdio,
      detached,
    });
  } finally {
    closeSync(folder);
  }
}
