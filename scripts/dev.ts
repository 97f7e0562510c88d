// `npm run dev`: the server from source, restarted on every change, behind Vite's dev server.
// PostgreSQL belongs to this process, so it stays up across restarts.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import {
  defaultDataDir,
  LocalPostgresError,
  startLocalPostgres,
} from "../packages/local-postgres/src/index.ts";
import { freePort, LOOPBACK } from "./free-port.ts";

const { values } = parseArgs({
  options: { port: { type: "string", default: process.env.PORT || "4400" } },
});

await using running = new AsyncDisposableStack();
const finished = Promise.withResolvers<void>();

async function databaseUrl(): Promise<string> {
  if (process.env.DATABASE_URL) return process.env.DATABASE_URL;
  const dataDir = process.env.CADRE_DATA_DIR || defaultDataDir();
  try {
    const postgres = await startLocalPostgres({ dataDir, report: console.error });
    running.defer(() => postgres.stop());
    return postgres.url;
  } catch (error) {
    if (!(error instanceof LocalPostgresError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

/** When one child ends, everything does. */
function supervise(child: ChildProcess): void {
  const ended = once(child, "exit").then(([status]) => {
    if (!running.disposed && status === 1) process.exitCode = 1;
    finished.resolve();
  });
  running.defer(async () => {
    child.kill();
    await ended;
  });
}

const DATABASE_URL = await databaseUrl();
const apiPort = String(await freePort());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => finished.resolve());

supervise(
  spawn("node", ["--watch", "--watch-preserve-output", "apps/server/src/main.ts", "start"], {
    stdio: ["ignore", "inherit", "inherit"],
    env: {
      ...process.env,
      DATABASE_URL,
      HOST: LOOPBACK,
      PORT: apiPort,
      CADRE_PUBLIC_URL: `http://${LOOPBACK}:${values.port}`,
    },
  }),
);

const address = ["--host", LOOPBACK, "--port", values.port, "--strictPort"];
supervise(
  // Vite keeps quiet so that the server's link is the only one.
  spawn("node_modules/.bin/vite", [...address, "--logLevel", "warn", "--clearScreen", "false"], {
    cwd: "apps/admin",
    stdio: "inherit",
    env: { ...process.env, CADRE_API_URL: `http://${LOOPBACK}:${apiPort}` },
  }),
);

await finished.promise;
