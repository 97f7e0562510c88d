import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isRoot } from "./account.ts";
import { ask, scratchFolder, start } from "./fixtures/helpers.ts";
import { LocalPostgresError, runningLocalPostgres } from "./index.ts";

vi.setConfig({ testTimeout: 60_000 });

const NOBODY = 65534;
const PATIENTLY = { timeout: 30_000, interval: 10 };

const pidFile = (dataDir) => join(dataDir, "postgres", "postmaster.pid");
const postmasterPid = (dataDir) => Number.parseInt(fs.readFileSync(pidFile(dataDir), "utf8"));

/** A server in a process group of its own, as a terminal would start it. */
function spawnServer(...args) {
  const script = join(import.meta.dirname, "fixtures", "server.ts");
  const server = spawn(process.execPath, [script, ...args], { detached: true });
  const ended = once(server, "exit");
  onTestFinished(() => void server.kill("SIGKILL"));
  return {
    url: once(createInterface(server.stdout), "line").then(([line]) => line),
    kill() {
      server.kill("SIGKILL");
      return ended;
    },
    pressCtrlC() {
      process.kill(-server.pid!, "SIGINT");
      return ended;
    },
  };
}

describe("a private PostgreSQL", () => {
  test("starts empty, durable and in UTF-8, and keeps its data from one start to the next", async () => {
    const dataDir = join(scratchFolder(), "not", "there", "yet");
    const first = await start(dataDir);
    const userTables = "select count(*)::int from pg_tables where schemaname = 'public'";
    expect(await ask(first.url, userTables)).toBe(0);
    expect(Number(await ask(first.url, "show server_version_num"))).toBeGreaterThanOrEqual(150_000);
    expect(await ask(first.url, "show server_encoding")).toBe("UTF8");
    expect(await ask(first.url, "select lower('ÄÖ')")).toBe("äö");
    expect(await ask(first.url, "show fsync")).toBe("on");
    await ask(first.url, "create table kept as select 'still here'");
    await first.stop();
    await expect(ask(first.url, "select 1")).rejects.toThrow("ENOENT");

    const lines = [];
    const second = await start(dataDir, lines);
    expect(await ask(second.url, "table kept")).toBe("still here");
    expect(lines).toEqual([]);
  });

  test("opens no TCP port and keeps its socket to its owner, whatever PG variables say", async () => {
    vi.stubEnv("PGPORT", "6543");
    vi.stubEnv("PGSSLMODE", "require");
    onTestFinished(() => void vi.unstubAllEnvs());
    const dataDir = scratchFolder();
    const { url } = await start(dataDir);
    expect(await ask(url, "show listen_addresses")).toBe("");
    expect(fs.statSync(join(dataDir, "postgres")).mode & 0o777).toBe(0o700);
    expect(fs.statSync(join(dataDir, "postgres", ".s.PGSQL.5432")).mode & 0o777).toBe(0o700);
  });

  test.each([
    ["spaces and punctuation", `a b,'"$%20?#é`],
    ["more bytes than a socket's path may have", "数据 ".repeat(30)],
  ])("works in a folder whose name has %s", async (_, name) => {
    // Links to a long path are removed on exit, an event that a test worker never sees.
    const earlier = process.listeners("exit");
    onTestFinished(() => {
      for (const cleanUp of process.listeners("exit")) if (!earlier.includes(cleanUp)) cleanUp(0);
    });
    const dataDir = join(scratchFolder(), name);
    const { url } = await start(dataDir);
    expect(await ask(url, "select 1")).toBe(1);
    expect(await ask(await runningLocalPostgres(dataDir), "select 2")).toBe(2);
  });

  test("refuses a data folder that is a file, naming it", async () => {
    const file = join(scratchFolder(), "file");
    fs.writeFileSync(file, "");
    await expect(start(file)).rejects.toThrow(`The data folder ${file} cannot be used`);
  });

  test("shows PostgreSQL's own words when it cannot start, and frees the folder", async () => {
    const dataDir = scratchFolder();
    await (await start(dataDir)).stop();
    const settings = join(dataDir, "postgres", "postgresql.auto.conf");
    fs.writeFileSync(settings, "no_such_setting = 1");
    await expect(start(dataDir)).rejects.toThrow(/did not start[^]*no_such_setting/);

    fs.writeFileSync(settings, "");
    expect(await ask((await start(dataDir)).url, "select 1")).toBe(1);
  });
});

describe("beside a running server", () => {
  test("a second server is refused, and a command can find the first one's database", async () => {
    const dataDir = scratchFolder();
    expect(await runningLocalPostgres(dataDir)).toBeUndefined();
    const server = spawnServer(dataDir);
    const url = await server.url;

    const refusal = await start(dataDir).catch((error) => error);
    expect(refusal).toBeInstanceOf(LocalPostgresError);
    expect(refusal.message).toContain(`Another Cadre server is using the data folder ${dataDir}`);
    expect(await runningLocalPostgres(dataDir)).toBe(url);
    expect(await ask(url, "select 1")).toBe(1);

    await server.pressCtrlC();
    expect(await runningLocalPostgres(dataDir)).toBeUndefined();
  });
});

describe("when things end", () => {
  test("Ctrl-C leaves PostgreSQL up for the server's last writes", async () => {
    const dataDir = scratchFolder();
    const server = spawnServer(dataDir);
    await server.url;
    expect(await server.pressCtrlC()).toEqual([0, null]);
    expect(fs.existsSync(pidFile(dataDir))).toBe(false);

    const { url } = await start(dataDir);
    expect(await ask(url, "select to_regclass('last_write')::text")).toBe("last_write");
  });

  test("kill -9 of the server ends PostgreSQL too", async () => {
    const dataDir = scratchFolder();
    const server = spawnServer(dataDir);
    await server.url;
    await server.kill();
    await expect.poll(() => fs.existsSync(pidFile(dataDir)), PATIENTLY).toBe(false);
  });

  test("a start right after kill -9 waits for the old PostgreSQL to go", async () => {
    const dataDir = scratchFolder();
    const server = spawnServer(dataDir);
    await ask(await server.url, "create table kept as select 'committed'");
    // Frozen, it is sure to be there still when the next server looks.
    const old = postmasterPid(dataDir);
    process.kill(old, "SIGSTOP");
    await server.kill();
    setTimeout(() => process.kill(old, "SIGCONT"), 500);

    expect(await ask((await start(dataDir)).url, "table kept")).toBe("committed");
    expect(postmasterPid(dataDir)).not.toBe(old);
  });

  test("a killed PostgreSQL is reported, and recovers though a stranger has its process id", async () => {
    const dataDir = scratchFolder();
    const lines = [];
    const first = await start(dataDir, lines);
    await ask(first.url, "create table kept as select 'committed'");
    // A busy session outlives the postmaster, holding on to its shared memory.
    const session = new pg.Client(first.url).on("error", () => {});
    await session.connect();
    const busy = session
      .query("do $$ begin while clock_timestamp() < now() + '1.5 s' loop end loop; end $$")
      .catch(() => {});
    process.kill(postmasterPid(dataDir), "SIGKILL");
    expect((await first.lost).message).toContain("PostgreSQL has ended");
    await first.stop();

    const { uid, gid } = fs.statSync(pidFile(dataDir));
    const stranger = spawn("sleep", ["60"], isRoot() ? { uid, gid, cwd: "/" } : {});
    onTestFinished(() => void stranger.kill());
    for (const file of [pidFile(dataDir), join(dataDir, "postgres", ".s.PGSQL.5432.lock")]) {
      fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/^\d+/, `${stranger.pid}`));
    }

    expect(await ask((await start(dataDir)).url, "table kept")).toBe("committed");
    expect([stranger.exitCode, stranger.signalCode]).toEqual([null, null]);
    await busy;
  });

  test("a first start that was killed during initdb leaves nothing in the way", async () => {
    const dataDir = scratchFolder();
    const server = spawnServer(dataDir);
    const begun = () => fs.globSync("postgres.unfinished-*/PG_VERSION", { cwd: dataDir });
    await expect.poll(begun, PATIENTLY).toHaveLength(1);
    await server.kill();
    expect(fs.existsSync(join(dataDir, "postgres"))).toBe(false);

    expect(await ask((await start(dataDir)).url, "select 1")).toBe(1);
    expect(fs.readdirSync(dataDir).sort()).toEqual(["postgres", "postgres.log", "server.lock"]);
  });
});

describe.runIf(isRoot())("under root", () => {
  test("PostgreSQL runs as an id that no account has, and other users cannot connect", async () => {
    const dataDir = scratchFolder();
    fs.chmodSync(dataDir, 0o755);
    await start(dataDir);
    const { uid } = fs.statSync(`/proc/${postmasterPid(dataDir)}`);
    expect(spawnSync("getent", ["passwd", `${uid}`]).status).toBe(2);

    const connectAsNobody = `process.setuid(${NOBODY});
      net.connect(process.argv[1], () => process.exit()).on("error", (e) => console.log(e.code))`;
    const socket = join(dataDir, "postgres", ".s.PGSQL.5432");
    const outcome = execFileSync(process.execPath, ["-e", connectAsNobody, socket]);
    expect(outcome.toString()).toBe("EACCES\n");
  });

  test("a closed parent folder stays closed, and a copy that root owns starts", async () => {
    const parent = scratchFolder();
    const original = await start(join(parent, "original"));
    await ask(original.url, "create table kept as select 'copied'");
    await original.stop();
    execFileSync("cp", ["-r", "original", "copy"], { cwd: parent });

    expect(await ask((await start(join(parent, "copy"))).url, "table kept")).toBe("copied");
    expect(fs.statSync(parent)).toMatchObject({ uid: 0, mode: 0o40700 });
  });

  test("an ordinary user's database runs as that user, also when root starts it", async () => {
    const dataDir = scratchFolder();
    fs.chownSync(dataDir, NOBODY, NOBODY);
    const server = spawnServer(dataDir, `${NOBODY}`);
    expect(await ask(await server.url, "select 1")).toBe(1);
    expect(await server.pressCtrlC()).toEqual([0, null]);

    await start(dataDir);
    expect(fs.statSync(pidFile(dataDir)).uid).toBe(NOBODY);
  });
});
