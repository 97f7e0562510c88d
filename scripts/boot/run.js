import { spawnSync } from "node:child_process";

/** Its message is printed without a stack. */
export class BootError extends Error {}

/**
 * Settings that describe the outer command, such as `npm install --global` or `npm pack --dry-run`,
 * and would spoil an install or a build inside it.
 */
const OUTER_SETTINGS =
  /^(NODE_ENV|npm_config_(global|location|dry_run|omit|local_prefix|install_links|json))$/i;

/**
 * @param {[string, ...string[]]} command
 * @param {string} [cwd]
 * @returns {void}
 */
export function run([program, ...args], cwd) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)),
  );
  const { status, error } = spawnSync(program, args, {
    cwd,
    env,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) {
    const cause = error?.message ?? "its output is above";
    throw new BootError(`\`${[program, ...args].join(" ")}\` failed: ${cause}.`);
  }
}
