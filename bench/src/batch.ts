// One batch: a subject's turn at a workload, with what it cost.
import { setTimeout as sleep } from "node:timers/promises";
import { now } from "./lib/clock.ts";
import { processTree, rssMb, treeCpuMs } from "./lib/proc.ts";
import { sum } from "./lib/stats.ts";
import { audit, type Conversation, type Run, run } from "./run.ts";
import type { Rig, Subject } from "./subject.ts";
import { SHORT, type Workload } from "./workloads.ts";

/** Work that a target leaves for after the response is counted for this long. */
const SETTLE_MS = 200;
const RSS_INTERVAL_MS = 100;

/** Each reply lengthens a conversation, so one is used from this share below `history` to as much above. */
const HISTORY_SPREAD = 0.2;

export interface Batch {
  runs: Run[];
  wallMs: number;
  /** NaN where there is no process to observe. */
  cpuMs: number;
  postgresCpuMs: number;
  peakRssMb: number;
  /** From the mock's write to the harness's read, for each token of a paced reply. */
  tokenDelaysMs: number[];
  sideRequests: number;
}

/** The conversation for each of about `count` runs, filled through the target's own API. */
async function prepare(
  subject: Subject,
  { history }: Workload,
  count: number,
): Promise<Conversation[]> {
  if (history === 0) return Array.from({ length: count }, () => ({ turns: 0 }));

  const turns = Math.ceil(history / 2);
  const spread = Math.min(Math.floor(turns * HISTORY_SPREAD), Math.floor(count / 2));
  const uses = 2 * spread + 1;
  const plan: Conversation[] = [];
  for (let left = Math.max(1, Math.round(count / uses)); left > 0; left--) {
    const conversation = { turns: 0 };
    while (conversation.turns < turns - spread) await run(subject, SHORT, conversation);
    plan.push(...Array<Conversation>(uses).fill(conversation));
  }
  return plan;
}

async function execute(subject: Subject, workload: Workload, plan: Conversation[]): Promise<Run[]> {
  if (workload.streams > 0)
    return Promise.all(plan.map((conversation) => run(subject, workload, conversation)));
  const runs: Run[] = [];
  for (const conversation of plan) runs.push(await run(subject, workload, conversation));
  return runs;
}

function watchCpu(pid: number | undefined): () => number {
  if (pid === undefined) return () => NaN;
  const before = treeCpuMs(pid);
  return () => treeCpuMs(pid) - before;
}

/** Leaves out the idle npm process above a server that `npm start` launched. */
function watchRss(pid: number | undefined): Disposable & { peak(): number } {
  const watched =
    pid === undefined ? [] : processTree(pid).filter(({ name }) => !name.startsWith("npm"));
  let peak = 0;
  const timer = setInterval(
    () => (peak = Math.max(peak, sum(watched.map((each) => rssMb(each.pid))))),
    RSS_INTERVAL_MS,
  );
  return { peak: () => peak || NaN, [Symbol.dispose]: () => clearInterval(timer) };
}

export async function runBatch(
  rig: Rig,
  subject: Subject,
  workload: Workload,
  count: number,
): Promise<Batch> {
  const plan = await prepare(subject, workload, count);
  await sleep(SETTLE_MS);
  audit(await rig.mock.takeLedger(), []);

  using rss = watchRss(subject.server?.pid);
  const cpu = watchCpu(subject.server?.pid);
  const postgresCpu = watchCpu(subject.server && rig.postgres.pid);
  const start = now();
  const runs = await execute(subject, workload, plan);
  const wallMs = now() - start;
  await sleep(SETTLE_MS);
  const cost = { cpuMs: cpu(), postgresCpuMs: postgresCpu(), peakRssMb: rss.peak() };

  const ledger = await rig.mock.takeLedger();
  audit(ledger, runs);
  // One more message shows that the last reply was kept: the mock checks the history.
  await run(subject, SHORT, plan.at(-1));

  const tokenDelaysMs = runs.flatMap(({ script, arrivedAt }) =>
    (ledger.runs[script.id]?.sentAt ?? []).map((sentAt, i) => (arrivedAt[i] ?? NaN) - sentAt),
  );
  return { runs, wallMs, ...cost, tokenDelaysMs, sideRequests: ledger.sideRequests };
}
