// Usage: main.js GOAL [--print-path]
// Everything in this folder runs on Node 20 before any package is installed.
// Progress goes to stderr, because boot.sh reads stdout.
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { build, generate, install, installBench, root } from "./goals.js";
import { newEnoughNodeFolders } from "./node.js";
import { BootError } from "./run.js";

/** @type {Record<string, () => void>} */
const GOALS = { install, build, generate, bench: installBench, prepare: build };

const [name = "", flag] = process.argv.slice(2);

// npm runs `prepare` to build a tarball or a git dependency; pnpm runs it after every install.
if (name === "prepare" && basename(process.env.npm_execpath ?? "").includes("pnpm")) process.exit();

try {
  const goal = GOALS[name];
  if (!goal) throw new BootError(`The goal must be one of: ${Object.keys(GOALS).join(", ")}.`);
  process.env.PATH = [...newEnoughNodeFolders(), process.env.PATH].join(delimiter);
  // An installed package has no sources and comes built.
  if (existsSync(join(root, "pnpm-workspace.yaml"))) goal();
  if (flag === "--print-path") console.log(process.env.PATH);
} catch (error) {
  if (!(error instanceof BootError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
