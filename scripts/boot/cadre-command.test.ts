import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { root } from "./goals.js";

/** The files that the package ships, with a server that only says how it was started. */
function installedCommand() {
  const folder = fs.mkdtempSync(join(tmpdir(), "cadre with spaces "));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const shipped = manifest.files.filter((path) => path !== "dist" && !path.startsWith("!"));
  for (const path of ["package.json", ...shipped]) {
    fs.cpSync(join(root, path), join(folder, "package", path), { recursive: true });
  }
  fs.mkdirSync(join(folder, "package/dist/server"), { recursive: true });
  fs.writeFileSync(
    join(folder, "package/dist/server/main.js"),
    "console.log(JSON.stringify([process.pid, process.cwd(), ...process.argv.slice(2)]));" +
      "process.exitCode = 7;",
  );
  fs.symlinkSync(join("package", manifest.bin.cadre), join(folder, "cadre"));
  return join(folder, "cadre");
}

test("the cadre command becomes the server: same process, folder, arguments and status", async () => {
  const command = spawn(installedCommand(), ["start", "two words", "$HOME", ""], { cwd: "/" });
  const [output, [status]] = await Promise.all([text(command.stdout), once(command, "exit")]);
  expect(JSON.parse(output)).toEqual([command.pid, "/", "start", "two words", "$HOME", ""]);
  expect(status).toBe(7);
});
