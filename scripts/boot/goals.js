import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./run.js";
import { whenStale } from "./stale.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const PNPM = "pnpm@12.31.0";
const EVERY_BUILD_READS = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json"];

/** @returns {void} */
export function install() {
  const manifests = ["apps", "packages"].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(group, name, "package.json")),
  );
  const inputs = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests];
  whenStale({ root, inputs, output: "node_modules" }, () => {
    console.error("Installing packages");
    // Without scripts, or `prepare` would lead back here.
    run(["npx", "--yes", PNPM, "install", "--frozen-lockfile", "--ignore-scripts"], root);
  });
}

/** @returns {void} */
export function build() {
  install();
  const server = [...EVERY_BUILD_READS, "tsdown.config.ts", "apps/server", "packages"];
  whenStale({ root, inputs: server, output: "dist/server" }, () => {
    console.error("Building the server");
    run(["node_modules/.bin/tsdown", "--log-level", "warn"], root);
  });
  const admin = [...EVERY_BUILD_READS, "apps/admin", "packages/rules"];
  whenStale({ root, inputs: admin, output: "dist/admin" }, () => {
    console.error("Building the web app");
    run(["node_modules/.bin/vite", "build", "--logLevel", "warn"], join(root, "apps/admin"));
  });
}

/** @returns {void} */
export function generate() {
  install();
  run(["node", "apps/server/src/graphql/print-schema.ts"], root);
  run(["node", "apps/server/src/print-permissions.ts"], root);
  run(["npx", "--yes", PNPM, "--filter", "@cadre/admin", "generate"], root);
}

/**
 * The peers' packages are many, so they stay out of the normal install.
 * @returns {void}
 */
export function installBench() {
  build();
  const inputs = ["bench/package.json", "bench/package-lock.json"];
  whenStale({ root, inputs, output: "bench/node_modules" }, () => {
    console.error("Installing the benchmark's packages");
    run(["npm", "install", "--no-audit", "--no-fund"], join(root, "bench"));
  });
}
