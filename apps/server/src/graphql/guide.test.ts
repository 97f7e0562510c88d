import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect } from "vitest";
import { test } from "../testing/fixtures.ts";

const has = (program) => promisify(execFile)(program, ["--version"]).then(Boolean, () => false);
const hasPrograms = (await has("curl")) && (await has("jq"));

test.runIf(hasPrograms)(
  "the API guide's script expands a skill and streams the answer",
  async ({ member }) => {
    const guide = readFileSync(new URL("../../../../docs/api.md", import.meta.url), "utf8");
    const [, script] = /```sh\n([^]*?)```/.exec(guide);
    const { url, headers } = await member.withKey();
    const env = {
      PATH: process.env.PATH,
      CADRE_URL: url,
      CADRE_KEY: headers.authorization.slice(7),
    };

    const { stdout } = await promisify(execFile)("sh", ["-ec", script], { env });

    expect(stdout).toMatch(/"name":"expand_skill"[^]*"topic":"the sea"[^]*TextEvent[^]*DoneEvent/);
  },
);
