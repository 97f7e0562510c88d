import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { main: "apps/server/src/main.ts", worker: "packages/openapi/src/worker.ts" },
  outDir: "dist/server",
  platform: "node",
  target: "node24",
  fixedExtension: false,
  dts: false,
  // Everything is inlined but the root package's one dependency, which is native code.
  deps: { onlyBundle: false, onlyImport: ["@node-rs/argon2"] },
  // MikroORM knows entities and migrations by their names.
  outputOptions: { keepNames: true },
});
