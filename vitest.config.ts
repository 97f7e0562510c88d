import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts"],
    globalSetup: "packages/testkit/src/global-setup.ts",
    testTimeout: 20_000,
    hookTimeout: 60_000,
    // Otherwise Vite and Node each load their own copy of graphql.
    server: { deps: { inline: [/graphql/, /@pothos/] } },
  },
});
