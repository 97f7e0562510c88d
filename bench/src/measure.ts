// The method: warm every subject up, then let them take turns, so that drift touches all alike.
import { type Batch, runBatch } from "./batch.ts";
import { now } from "./lib/clock.ts";
import { median } from "./lib/stats.ts";
import { type Metrics, summarize } from "./metrics.ts";
import type { Options } from "./options.ts";
import { type Conversation, run } from "./run.ts";
import { baseline, type Rig, type ServerSubject, type Subject } from "./subject.ts";
import type { TargetName } from "./targets/catalog.ts";
import { SHORT, type Workload } from "./workloads.ts";

const MIN_RUNS = 20;
const MAX_RUNS = 2_000;
/** The baseline gives only a median, which needs few runs. */
const BASELINE_RUNS = 100;
const MAX_COLD_STARTS = 3;

export type ByTarget<Value> = Partial<Record<TargetName, Value>>;

/** Adds to a failure whose it is, what the mock objected to, and what the server printed. */
async function explained<Value>(rig: Rig, subject: Subject, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    const { problems } = await rig.mock.takeLedger();
    const lines = [
      `${subject.name} failed: ${(error as Error).message}`,
      problems[0],
      subject.server?.log(),
    ];
    throw new Error(lines.filter(Boolean).join("\n"), { cause: error });
  }
}

/** Warms a subject up and returns how many runs make one of its batches. */
async function warmUp(
  rig: Rig,
  subject: Subject,
  workload: Workload,
  options: Options,
): Promise<number> {
  if (workload.streams > 0) {
    const oneSecond = { ...workload, tokens: workload.rate };
    await runBatch(rig, subject, oneSecond, workload.streams);
    return workload.streams;
  }
  const limit = subject.server ? MAX_RUNS : BASELINE_RUNS;
  const deadline = now() + options.warmUpSeconds * 1000;
  const times: number[] = [];
  let conversation: Conversation = { turns: 0 };
  while (times.length < limit && now() < deadline) {
    if (conversation.turns * 2 >= workload.history) conversation = { turns: 0 };
    times.push((await run(subject, workload, conversation)).wallMs);
  }
  return Math.min(limit, Math.max(MIN_RUNS, Math.round((options.seconds * 1000) / median(times))));
}

export async function measureWorkload(
  rig: Rig,
  subjects: ServerSubject[],
  workload: Workload,
  options: Options,
): Promise<ByTarget<Metrics>> {
  const enter = async (subject: Subject) => {
    const count = await explained(rig, subject, warmUp(rig, subject, workload, options));
    return { subject, count, batches: [] as Batch[] };
  };
  const direct = await enter(baseline(rig));
  const entries: (typeof direct)[] = [];
  for (const subject of subjects) entries.push(await enter(subject));

  for (let pass = 0; pass < options.passes; pass++) {
    const first = pass % entries.length; // A different one goes first in each pass.
    for (const { subject, count, batches } of [
      direct,
      ...entries.slice(first),
      ...entries.slice(0, first),
    ]) {
      batches.push(await explained(rig, subject, runBatch(rig, subject, workload, count)));
    }
  }
  const concurrent = workload.streams > 0;
  const figures = entries.map(({ subject, batches }) => [
    subject.name,
    summarize(batches, direct.batches, concurrent),
  ]);
  return Object.fromEntries(figures) as ByTarget<Metrics>;
}

/** Milliseconds from launch to the end of a first reply, on a database that is already set up. */
export async function measureColdStart(
  rig: Rig,
  subject: ServerSubject,
  options: Options,
): Promise<number> {
  const times: number[] = [];
  while (times.length < Math.min(options.passes, MAX_COLD_STARTS)) {
    await subject.server.stop();
    const start = now();
    subject.server = await subject.start();
    await explained(rig, subject, run(subject, SHORT));
    times.push(now() - start);
  }
  return median(times);
}
