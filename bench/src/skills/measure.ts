// Times importing and exporting skills through Cadre's API, and rendering one in this process.
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { importFrom } from "../lib/checkout.ts";
import { answers200 } from "../lib/child.ts";
import { now } from "../lib/clock.ts";
import { authorize } from "../lib/graphql.ts";
import { post } from "../lib/http.ts";
import { openPostgres } from "../lib/postgres.ts";
import { treeCpuMs } from "../lib/proc.ts";
import { sum } from "../lib/stats.ts";
import { environment, type Report } from "../report.ts";
import { ADMIN, startCadre } from "../targets/cadre.ts";
import { type GeneratedFile, generateSkills } from "./generate.ts";
import { importSkills } from "./import.ts";
import { type Compile, type RenderTiming, timeRenders } from "./render.ts";

const SKILLS = 1_000;
const GROWTH = 10;
const PROBE_MS = 50;

interface Core {
  compileSkill: Compile;
  zip(files: Iterable<GeneratedFile>): AsyncIterable<Buffer>;
  unzip(archive: Buffer): Promise<{ files: GeneratedFile[] }>;
}

interface Step {
  name: string;
  megabytes: number;
  wallMs: number;
  cpuMs: number;
  postgresCpuMs: number | undefined;
  /** The slowest answer to another client meanwhile. */
  longestWaitMs: number;
}

export interface SkillsReport {
  environment: Report["environment"];
  steps: Step[];
  renders: RenderTiming[];
}

function loadCore(cadreDir: string): Promise<Core> {
  const features = ["skills", "skill-files"].map((name) => `packages/core/src/${name}/index.ts`);
  return importFrom<Core>(cadreDir, features);
}

async function longestWait(url: string, signal: AbortSignal): Promise<number> {
  let longest = 0;
  while (!signal.aborted) {
    const start = now();
    if (!(await answers200(`${url}/healthz`))) throw new Error("Cadre stopped answering");
    longest = Math.max(longest, now() - start);
    await sleep(PROBE_MS);
  }
  return longest;
}

export async function benchmarkSkills(
  scope: AsyncDisposableStack,
  cadreDir: string,
): Promise<SkillsReport> {
  const postgres = await openPostgres(scope);
  const { url, pid } = await startCadre(scope, cadreDir, await postgres.createDatabase());
  const auth = (await authorize(url, ADMIN)) as Record<string, string>;
  const core = await loadCore(cadreDir);
  console.error("Measuring renders");
  const renders = timeRenders(core.compileSkill);

  const steps: Step[] = [];
  async function timed<Value>(name: string, bytes: number, work: () => Promise<Value>) {
    console.error(`Measuring ${name}`);
    const [cpu, postgresCpu] = [treeCpuMs(pid), postgres.pid && treeCpuMs(postgres.pid)];
    const done = new AbortController();
    const start = now();
    const timedWork = work().then((value) => ({ value, wallMs: now() - start }));
    const [{ value, wallMs }, longestWaitMs] = await Promise.all([
      timedWork.finally(() => done.abort()),
      longestWait(url, done.signal),
    ]);
    const cpuMs = treeCpuMs(pid) - cpu;
    const postgresCpuMs = postgres.pid && treeCpuMs(postgres.pid) - postgresCpu!;
    steps.push({ name, megabytes: bytes / 1e6, wallMs, cpuMs, postgresCpuMs, longestWaitMs });
    return value;
  }

  async function pack(part: number) {
    const files = [...generateSkills(part * SKILLS, SKILLS)];
    return { files, bytes: sizeOf(files), archive: await buffer(core.zip(files)) };
  }

  const importZip = (archive: Buffer<ArrayBuffer>, outcome: string) =>
    importSkills(url, auth, archive, { count: SKILLS, outcome });

  const exportZip = async (ids?: string[]) =>
    buffer(await post(`${url}/export/skills`, { ids }, auth));

  async function measurePart(part: number, among: string): Promise<number> {
    const { files, bytes, archive } = await pack(part);
    const ids = await timed(`import 1,000${among}`, bytes, () => importZip(archive, "CREATED"));
    await timed(`import them again${among}`, bytes, () => importZip(archive, "UNCHANGED"));
    const exported = await timed(`export them${among}`, bytes, () => exportZip(ids));
    requireSame(files, (await core.unzip(exported)).files);

    const changed = await buffer(core.zip(files.map(withAnotherLine)));
    await timed(`import them changed${among}`, bytes, () => importZip(changed, "UPDATED"));
    return bytes;
  }

  let allBytes = await measurePart(0, "");
  console.error("Filling the database");
  for (let part = 1; part < GROWTH - 1; part++) {
    const { bytes, archive } = await pack(part);
    await importZip(archive, "CREATED");
    allBytes += bytes;
  }
  allBytes += await measurePart(GROWTH - 1, ", beside 9,000");
  await timed("export 10,000", allBytes, () => exportZip());
  return { environment: environment(postgres.version), steps, renders };
}

function sizeOf(files: GeneratedFile[]): number {
  return sum(files.map(({ bytes }) => bytes.length));
}

function withAnotherLine(file: GeneratedFile): GeneratedFile {
  if (!file.path.endsWith("/SKILL.md")) return file;
  return { ...file, bytes: Buffer.concat([file.bytes, Buffer.from("Be brief.\n")]) };
}

function requireSame(imported: GeneratedFile[], exported: GeneratedFile[]): void {
  const byPath = new Map(exported.map(({ path, bytes }) => [`repository/skills/${path}`, bytes]));
  const wrong = imported.find(({ path, bytes }) => !byPath.get(path)?.equals(bytes));
  if (wrong) throw new Error(`${wrong.path} was not exported as it was imported`);
}
