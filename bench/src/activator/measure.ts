// Times the search for skills and tools, and weighs the first request of an agent that has them all.
import { buffer } from "node:stream/consumers";
import { SKILL } from "../agent.ts";
import { importFrom } from "../lib/checkout.ts";
import { now } from "../lib/clock.ts";
import { ask as askAt, authorize } from "../lib/graphql.ts";
import { openPostgres } from "../lib/postgres.ts";
import { median, percentile } from "../lib/stats.ts";
import { environment, type Report } from "../report.ts";
import type { GeneratedFile } from "../skills/generate.ts";
import { importSkills } from "../skills/import.ts";
import {
  CREATE_AGENT,
  CREATE_PROVIDER,
  CREATE_SKILL,
  SEND_MESSAGE,
} from "../targets/cadre-operations.ts";
import { ADMIN, followRun, startCadre } from "../targets/cadre.ts";
import { Catalogue } from "./catalogue.ts";
import { openInProcess } from "./in-process.ts";
import { type Ask, type Quality, readLabelled, scoreLabelled } from "./labelled.ts";

const PART = 1_000;
const SIZES = [PART, 10 * PART];
const WARM_UP_TURNS = 300;
const TIMED_TURNS = 1_000;
const SAVES = 9;

const FIND = `query ($agentId: ID!, $request: String!) {
  findCapabilities(agentId: $agentId, request: $request) { name }
}`;
const CREATE_SERVER = `mutation ($input: CreateMcpServerInput!) {
  createMcpServer(input: $input) { toolCount }
}`;
const UPDATE_SKILL = `mutation ($input: UpdateSkillInput!) { updateSkill(input: $input) { id } }`;

const INPUT_SCHEMA = {
  type: "object",
  properties: { id: { type: "string", description: "Which one." }, limit: { type: "integer" } },
};

interface Kit {
  estimateTokens(text: string): number;
  zip(files: Iterable<GeneratedFile>): AsyncIterable<Buffer>;
  startMcpServer(options: object): Promise<AsyncDisposable & { url: string }>;
  says(text: string): object;
  startModelServer(): Promise<{
    baseUrl: string;
    models: string[];
    requests: { text: string }[];
    script(step: object): void;
    close(): Promise<void>;
  }>;
}

const KIT = [
  "packages/rules/src/index.ts",
  "packages/core/src/skill-files/index.ts",
  "packages/testkit/src/mcp-server.ts",
  "packages/testkit/src/model-server.ts",
];

/** Gives what it found as text. */
type Search = (request: string) => Promise<string>;

interface Spread {
  p50Ms: number;
  p95Ms: number;
}

export interface SizeFigures {
  /** Of skills, and of tools. */
  count: number;
  activate: Spread;
  graphql: Spread;
  firstIndexMs: number;
  rebuildMs: number;
  afterSaveMs: number;
  tokens: number;
}

export interface ActivatorReport {
  environment: Report["environment"];
  sizes: SizeFigures[];
  labelled: Quality[];
}

async function timeFinding(search: Search, request: string, name: string): Promise<number> {
  const start = now();
  const found = await search(request);
  const elapsed = now() - start;
  if (!found.includes(name)) throw new Error(`"${request}" did not find ${name}`);
  return elapsed;
}

async function timeSearches(search: Search, catalogue: Catalogue): Promise<Spread> {
  const times: number[] = [];
  for (let turn = 0; turn < WARM_UP_TURNS + TIMED_TURNS; turn++) {
    const { text, name } = catalogue.request();
    times.push(await timeFinding(search, text, name));
  }
  const timed = times.slice(WARM_UP_TURNS);
  return { p50Ms: percentile(timed, 50), p95Ms: percentile(timed, 95) };
}

export async function benchmarkActivator(
  scope: AsyncDisposableStack,
  cadreDir: string,
  labelledDir: string | undefined,
): Promise<ActivatorReport> {
  const labelledSet = labelledDir && (await readLabelled(labelledDir));
  const postgres = await openPostgres(scope);
  const databaseUrl = await postgres.createDatabase();
  const { url } = await startCadre(scope, cadreDir, databaseUrl);
  const auth = (await authorize(url, ADMIN)) as Record<string, string>;
  const ask: Ask = (query, variables) => askAt(url, auth, query, variables);
  const kit = await importFrom<Kit>(cadreDir, KIT);
  const planInProcess = await openInProcess(scope, cadreDir, databaseUrl);

  const model = scope.adopt(await kit.startModelServer(), (server) => server.close());
  const { baseUrl, models } = model;
  await ask(CREATE_PROVIDER, { input: { name: "mock", baseUrl, models } });
  const all = { reset: "ALL" };
  const context = { model: `mock/${models[0]}`, tools: all, skills: all, mcpServers: all };
  const { id: agentId } = await ask(CREATE_AGENT, { input: { name: "bench", context } });
  const run = { userId: (await ask("{ viewer { id } }")).id, agentId };
  const find: Search = async (request) => JSON.stringify(await ask(FIND, { agentId, request }));

  const edited = await ask(CREATE_SKILL, { input: SKILL });

  const catalogue = new Catalogue();
  let parts = 0;
  async function addPart(): Promise<void> {
    const archive = await buffer(kit.zip(catalogue.skillFiles(PART)));
    await importSkills(url, auth, archive, { count: PART, outcome: "CREATED" });
    const tools = catalogue.tools(PART).map((tool) => ({ ...tool, inputSchema: INPUT_SCHEMA }));
    const server = scope.use(await kit.startMcpServer({ tools }));
    const input = { name: `server-${++parts}`, url: server.url };
    const { toolCount } = await ask<{ toolCount: number }>(CREATE_SERVER, { input });
    if (toolCount !== PART) throw new Error(`A server of ${PART} tools gave ${toolCount}`);
  }

  async function timeSaves(): Promise<Pick<SizeFigures, "rebuildMs" | "afterSaveMs">> {
    const [rebuilds, answers]: [number[], number[]] = [[], []];
    for (let save = 0; save < SAVES; save++) {
      const { text, name } = catalogue.request();
      await ask(UPDATE_SKILL, { input: { id: edited.id, description: `Save ${now()}.` } });
      answers.push(await timeFinding(find, text, name));
      rebuilds.push(await timeFinding(await planInProcess(run), text, name));
    }
    return { rebuildMs: median(rebuilds), afterSaveMs: median(answers) };
  }

  async function weighFirstRequest(): Promise<number> {
    model.script(kit.says("Hello."));
    const { id } = await ask(SEND_MESSAGE, { input: { agentId, text: "Hello" } });
    await followRun(url, auth, id, () => {});
    return kit.estimateTokens(model.requests.at(-1)!.text);
  }

  const sizes: SizeFigures[] = [];
  for (const count of SIZES) {
    console.error(`Measuring ${count} skills and ${count} tools`);
    while (parts * PART < count) await addPart();
    const activate = await planInProcess(run);
    const { text, name } = catalogue.request();
    sizes.push({
      count,
      firstIndexMs: await timeFinding(activate, text, name),
      activate: await timeSearches(activate, catalogue),
      graphql: await timeSearches(find, catalogue),
      tokens: await weighFirstRequest(),
      ...(await timeSaves()),
    });
  }
  const labelled = labelledSet ? await scoreLabelled(ask, labelledSet) : [];
  return { environment: environment(postgres.version), sizes, labelled };
}
