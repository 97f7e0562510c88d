// Servers that Cadre starts itself, shown with the protocol's reference server.
import { createRequire } from "node:module";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { calls, says } from "@cadre/testkit/model-server";
import { expect } from "vitest";
import { startServer, test } from "../../testing/fixtures.ts";
import { adds, caller, namesIn } from "../../testing/servers.ts";

const EVERYTHING = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);
const NOTE_PID = `data:text/javascript,import { writeFileSync } from "node:fs";
  writeFileSync(process.env.PID_FILE, String(process.pid))`;

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test(
  "server-everything runs with a minimal environment, is started again if it dies, and ends with Cadre",
  { timeout: 60_000 },
  async ({ cadre, admin, model }) => {
    await using folder = await mkdtempDisposable(join(tmpdir(), "cadre-command-"));
    await using other = await startServer(cadre.databaseUrl);
    const file = join(folder.path, "pid");
    const pid = async () => Number(await readFile(file, "utf8"));
    const server = await adds(admin.at(other.url), {
      name: "everything",
      trusted: true,
      command: process.execPath,
      args: ["--import", NOTE_PID, EVERYTHING, "${MODE}"],
      variables: Object.entries({ PID_FILE: file, MODE: "stdio", API_KEY: "hush-hush" }).map(
        ([name, value]) => ({ name, value }),
      ),
    });
    const call = caller(other, admin, server);

    expect(server).toMatchObject({ status: "READY", protocol: "2025-11-25", leftOut: [] });
    expect(namesIn(server)).toEqual(expect.arrayContaining(["echo", "get-sum", "get-tiny-image"]));
    expect((await call("get-sum", { a: 2, b: 3 })).text).toBe("The sum of 2 and 3 is 5.");
    expect((await call("get-sum", { a: "2" })).text).toBe("b is required. a must be number.");
    expect((await call("get-resource-links", { count: 1 })).text).toContain("demo://");
    expect(
      JSON.parse((await call("get-structured-content", { location: "Chicago" })).text),
    ).toHaveProperty("temperature");
    expect((await call("trigger-long-running-operation", { duration: 0.02, steps: 2 })).ok).toBe(
      true,
    );
    const { PID_FILE, MODE, API_KEY, ...inherited } = JSON.parse((await call("get-env")).text);
    expect([PID_FILE, MODE, API_KEY]).toEqual([file, "stdio", "[secret]"]);
    expect(
      Object.keys(inherited).filter(
        (name) => !/^(HOME|LOGNAME|PATH|SHELL|TERM|USER|__CF.*)$/.test(name),
      ),
    ).toEqual([]);

    const tools = { set: [`${server.id}/get-tiny-image`] };
    model.script(calls({ name: "everything_get-tiny-image", arguments: {} }), says("A logo."));
    await admin
      .at(other.url)
      .chats(await admin.createsAgent({ model: model.reference, tools }), "Show");
    expect(model.requests[1].text).toContain("data:image/png;base64,iVBOR");

    const first = await pid();
    process.kill(first, "SIGKILL");
    await expect.poll(() => isAlive(first)).toBe(false);
    expect((await call("echo", { message: "back" })).text).toBe("Echo: back");

    const second = await pid();
    expect(isAlive(second)).toBe(true);
    await other.stop();
    expect(isAlive(second)).toBe(false);
  },
);

test("a command that fails shows its last words, less its secrets", async ({ admin }) => {
  const args = ["-e", "console.error('Bad key', process.env.KEY); process.exit(1)"];
  const variables = [{ name: "KEY", value: "hush-hush" }];

  const failed = await adds(admin, { command: process.execPath, args, variables });
  const absent = await adds(admin, { command: join(import.meta.dirname, "absent") });

  expect(failed.problem).toBe("It closed the connection.\nBad key [secret]");
  expect(absent).toMatchObject({ status: "FAILED", problem: "Its command was not found." });
});
