// The postmaster is PostgreSQL's main process.
import { once } from "node:events";
import { open, readFile, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clusterAccount, spawnOnCluster } from "./account.ts";
import { LocalPostgresError } from "./error.ts";
import type { Programs } from "./programs.ts";
import { isListening, PORT, SOCKET_NAME } from "./socket.ts";

export interface Postmaster {
  /** Settles when PostgreSQL has ended, for whatever reason. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

interface Launch {
  cluster: string;
  socketFolder: string;
  logFile: string;
  programs: Programs;
}

const POLL_MS = 10;
const LEFTOVER_PATIENCE_MS = 60_000;
/** PostgreSQL's "fast" shutdown: it ends its sessions and writes a checkpoint. */
const STOP_SIGNAL = "SIGINT";
const IN_THE_CLUSTER = ".";

const SETTINGS = [
  "--listen_addresses=",
  `--port=${PORT}`,
  `--unix_socket_directories=${IN_THE_CLUSTER}`,
  "--unix_socket_permissions=0700",
  "--max_connections=200",
  "--log_checkpoints=off",
];

/**
 * Becomes PostgreSQL, and leaves a watcher on descriptor 4, a pipe from this process. A line
 * dismisses the watcher. If the pipe closes without one, this process has died, if only by kill -9.
 */
const WITH_WATCHER = `( (read -r _ <&4 || kill -INT $$) & ); exec "$@" 4<&-`;

/** The caller must hold the data folder's lock. */
export async function startPostmaster(launch: Launch): Promise<Postmaster> {
  const deadline = Date.now() + LEFTOVER_PATIENCE_MS;
  await stopLeftover(launch, deadline);
  for (;;) {
    await removeStaleLocks(launch.cluster);
    const result = await launchOnce(launch);
    if (!("log" in result)) return result;
    // The sessions of a killed postmaster take a moment to notice.
    const mayPass = result.log.includes("pre-existing shared memory block");
    if (!mayPass || Date.now() > deadline) {
      throw new LocalPostgresError(`PostgreSQL did not start in ${launch.cluster}:\n${result.log}`);
    }
    await sleep(250);
  }
}

async function launchOnce(launch: Launch): Promise<Postmaster | { log: string }> {
  const { cluster, logFile, programs } = launch;
  await using log = await open(logFile, "a", 0o600);
  const logStart = (await log.stat()).size;
  const child = spawnOnCluster(
    ["/bin/sh", "-c", WITH_WATCHER, "sh", join(programs.folder, "postgres"), ...SETTINGS],
    // Detached, so that Ctrl-C reaches only the server, which stops PostgreSQL last.
    { cluster, account: clusterAccount(cluster), output: log.fd, detached: true },
  );
  const watcher = child.stdio[4] as Socket;
  // A watcher that is gone needs no dismissing.
  watcher.on("error", () => {}).unref();
  const ended = once(child, "exit").then(() => watcher.end("\n"));

  while (child.exitCode === null && child.signalCode === null) {
    const { pid, status } = await readPidFile(cluster);
    if (pid === child.pid && status === "ready") {
      child.unref();
      const stop = async () => {
        child.ref();
        child.kill(STOP_SIGNAL);
        await ended;
      };
      return { ended, stop };
    }
    await sleep(POLL_MS);
  }
  await ended;
  return { log: (await readFile(logFile)).subarray(logStart).toString().trim() };
}

/** An answer on the socket is the proof that the recorded process id is still PostgreSQL's. */
async function stopLeftover({ cluster, socketFolder }: Launch, deadline: number): Promise<void> {
  while (await isListening(socketFolder)) {
    const { pid } = await readPidFile(cluster);
    if (Date.now() > deadline) {
      throw new LocalPostgresError(
        `An earlier PostgreSQL (process ${pid}) still uses ${cluster} and does not stop.`,
      );
    }
    try {
      if (pid > 0) process.kill(pid, STOP_SIGNAL);
    } catch {
      // It has just ended by itself.
    }
    await sleep(50);
  }
}

/** PostgreSQL would take any process that has inherited the recorded id for a live server. */
async function removeStaleLocks(cluster: string): Promise<void> {
  const { socketSetting } = await readPidFile(cluster);
  const startedByHand = socketSetting && socketSetting !== IN_THE_CLUSTER;
  if (startedByHand) return;
  await rm(join(cluster, "postmaster.pid"), { force: true });
  await rm(join(cluster, `${SOCKET_NAME}.lock`), { force: true });
}

async function readPidFile(cluster: string) {
  const content = await readFile(join(cluster, "postmaster.pid"), "utf8").catch(() => "");
  const lines = content.split("\n");
  return { pid: Number(lines[0]), socketSetting: lines[4], status: lines[7]?.trim() };
}
