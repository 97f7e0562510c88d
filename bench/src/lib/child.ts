// Starts a server process, waits until it is ready, and stops it with all that it started.
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { now } from "./clock.ts";

export const HOST = "127.0.0.1";

const READY_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 10_000;
const LOG_TAIL = 4_000;

// Nothing else is inherited: no API key, proxy or tracing setting reaches a server.
const BASE_ENV = {
  PATH: dirname(process.execPath) + delimiter + process.env.PATH,
  HOME: process.env.HOME,
  NODE_ENV: "production",
  DO_NOT_TRACK: "1",
  LANGSMITH_TRACING: "false",
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_OFFLINE: "1",
  npm_config_update_notifier: "false",
};

export interface Launch extends Pick<SpawnOptions, "cwd" | "env" | "uid" | "gid"> {
  command: string;
  args: string[];
  /** Polled until it resolves to true. */
  isReady: () => Promise<boolean>;
  stopSignal?: NodeJS.Signals;
}

export interface Child {
  pid: number;
  /** The end of what it has printed. */
  log(): string;
  stop(): Promise<void>;
}

/** The process is stopped when `scope` is disposed, if not before. */
export async function startChild(scope: AsyncDisposableStack, launch: Launch): Promise<Child> {
  const { command, args, isReady, stopSignal = "SIGTERM", env, ...options } = launch;
  if (scope.disposed) throw new Error("Stopping");
  const child = spawn(command, args, { ...options, env: { ...BASE_ENV, ...env }, detached: true });
  const pid = child.pid;
  if (pid === undefined) throw (await once(child, "error"))[0];

  let log = "";
  let running = true;
  for (const output of [child.stdout, child.stderr])
    output.on("data", (data) => (log = (log + data).slice(-LOG_TAIL)));
  const closed = once(child, "close").then(() => (running = false));

  const signalGroup = (signal: NodeJS.Signals) => {
    try {
      if (running) process.kill(-pid, signal);
    } catch {
      // It has just ended by itself.
    }
  };
  const stop = async () => {
    signalGroup(stopSignal);
    const timer = setTimeout(signalGroup, STOP_TIMEOUT_MS, "SIGKILL");
    await closed;
    clearTimeout(timer);
  };
  scope.defer(stop);

  const deadline = now() + READY_TIMEOUT_MS;
  while (!(await isReady().catch(() => false))) {
    if (!running || now() > deadline)
      throw new Error(`${command} ${args.join(" ")} did not start:\n${log}`);
    await sleep(10);
  }
  return { pid, log: () => log, stop };
}

export async function answers200(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5_000) });
  await response.arrayBuffer();
  return response.status === 200;
}

export async function freePort(): Promise<number> {
  await using server = createServer().listen(0, HOST);
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}
