// The protocol's own conformance tool plays the servers, and a real Cadre is the client.
// It starts a process for each scenario, so it runs only with CADRE_CONFORMANCE=1.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { glob, mkdtempDisposable, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { sessions } from "@cadre/core/servers";
import { expect } from "vitest";
import { test } from "../../testing/fixtures.ts";
import { adds, caller, namesIn, reads, signsIn } from "../../testing/servers.ts";

const TOOL = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/conformance/dist/index.js",
);
const CLIENT = join(import.meta.dirname, "../../testing/conformance-client.js");
const TIMEOUT_MS = 240_000;

/** Showing a server's forms, a client id that is an address, and the extensions to OAuth. */
const NOT_OFFERED = /elicitation|basic-cimd|client-credentials|enterprise|dpop|wif-jwt/;

/** What a model would write. The one tool that takes a schema gets that of the first tool. */
function callsFor({ tools: { nodes } }) {
  const samples = { string: "text", number: 2, object: nodes[0]?.parameters };
  return nodes.map(({ name, parameters: { required = [], properties } }) => ({
    name,
    arguments: Object.fromEntries(required.map((key) => [key, samples[properties[key].type]])),
  }));
}

/** Connects whenever Cadre asks for it, as a person would, up to three times. */
async function signInAndCall(cadre, server) {
  for (let attempt = 0; attempt < 3; attempt++) {
    await signsIn(cadre.admin, server);
    const [name] = namesIn(await reads(cadre.admin, server));
    if (name && !(await caller(cadre, cadre.admin, server)(name)).asks) return;
  }
}

async function play(cadre, { scenario, context = "{}", url }) {
  const { client_id: clientId, client_secret: clientSecret, toolCalls } = JSON.parse(context);
  const auth = scenario.startsWith("auth/") ? "OAUTH" : "NONE";
  const server = await adds(cadre.admin, { url, auth, clientId, clientSecret });
  if (auth === "OAUTH") {
    // Some scenarios must end in a refusal. The tool's checks say whether one was right.
    await signInAndCall(cadre, server).catch(() => {});
  } else {
    const call = caller(cadre, cadre.admin, server);
    for (const wanted of toolCalls ?? callsFor(server)) await call(wanted.name, wanted.arguments);
  }
  sessions(cadre.platform).drop(server.id);
}

test.runIf(process.env.CADRE_CONFORMANCE).for([
  ["2026-07-28", 32],
  ["2025-11-25", 17],
])(
  "Cadre passes the client scenarios of %s",
  { timeout: TIMEOUT_MS },
  async ([revision, count], { cadre }) => {
    await using results = await mkdtempDisposable(join(tmpdir(), "cadre-conformance-"));
    await using relay = createServer(async (request, response) => {
      const asked = await json(request);
      if (!NOT_OFFERED.test(asked.scenario)) await play(cadre, asked);
      response.end();
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    const command = `${process.execPath} ${CLIENT} ${relay.address().port}`;
    const args = ["--command", command, "--requirements", revision, "--timeout", `${TIMEOUT_MS}`];

    using tool = spawn(process.execPath, [TOOL, "client", ...args, "-o", results.path], {
      stdio: "ignore",
    });
    await once(tool, "close");

    const files = await Array.fromAsync(glob("**/checks.json", { cwd: results.path }));
    const offered = files.filter((file) => !NOT_OFFERED.test(file));
    expect(offered).toHaveLength(count);
    for (const file of offered) {
      const checks = JSON.parse(await readFile(join(results.path, file), "utf8"));
      expect
        .soft(
          checks.filter(({ status }) => /FAILURE|WARNING/.test(status)),
          file,
        )
        .toEqual([]);
      expect
        .soft(
          checks.map(({ status }) => status),
          file,
        )
        .toContain("SUCCESS");
    }
  },
);
