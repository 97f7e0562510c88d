import { MAX_IMPORT_BYTES } from "@cadre/rules";
import { useSyncExternalStore } from "react";
import type { CombinedError } from "urql";
import { client } from "../../lib/client.ts";
import { fetchWithProgress } from "../../lib/progress-fetch.ts";
import { ImportSkillsDocument, type ImportSkillsMutation } from "./generated/graphql.ts";
import type { PickedFile } from "./picked-files.ts";
import { planUploads, type Upload } from "./uploads.ts";

type Answer = ImportSkillsMutation["importSkills"];

/** An upload that brought no report. */
export interface Failure {
  upload?: Upload;
  cause: "tooLarge" | "unreadable" | "empty" | "cancelled" | CombinedError;
}

export interface Report {
  entries: Answer["entries"];
  problems: Answer["problems"];
  failures: Failure[];
}

export interface Progress {
  /** Missing while the files are being listed. */
  current?: { name: string; place: number; count: number };
  /** From 0 to 1. */
  sent: number;
  cancel: () => void;
}

// Kept outside the view, so that an import goes on and its report stays while its skills are read.
let job: { progress?: Progress; report?: Report } = {};
let queue = Promise.resolve();
const changes = new EventTarget();

function publish(next: typeof job): void {
  job = next;
  changes.dispatchEvent(new Event("change"));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export function useImportJob(): typeof job {
  return useSyncExternalStore(subscribe, () => job);
}

/** Files that come during an import wait for it, and join its report. */
export function startImport(picking: Promise<PickedFile[]> | PickedFile[]): void {
  const planning = Promise.resolve(picking).then(planUploads, () => undefined);
  if (!job.progress) publish({});
  queue = queue.then(() => run(planning));
}

export function dismissReport(): void {
  publish({ progress: job.progress });
}

export function retryFailure(failure: Failure): void {
  const failures = job.report!.failures.filter((other) => other !== failure);
  publish({ ...job, report: { ...job.report!, failures } });
  queue = queue.then(() => run(Promise.resolve([failure.upload!])));
}

async function run(planning: Promise<Upload[] | undefined>): Promise<void> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  publish({ ...job, progress: { sent: 0, cancel } });
  const uploads = await planning;
  if (!uploads?.length) record({ failures: [{ cause: uploads ? "empty" : "unreadable" }] });

  for (const [index, upload] of uploads?.entries() ?? []) {
    const current = { name: upload.name, place: index + 1, count: uploads!.length };
    const show = (sent: number): void => publish({ ...job, progress: { current, sent, cancel } });
    show(0);
    record(await send(upload, show, controller.signal));
  }
  publish({ report: job.report });
}

function record({ entries = [], problems = [], failures = [] }: Partial<Report>): void {
  const report = {
    entries: (job.report?.entries ?? []).concat(entries),
    problems: (job.report?.problems ?? []).concat(problems),
    failures: (job.report?.failures ?? []).concat(failures),
  };
  publish({ ...job, report });
}

async function send(
  upload: Upload,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Partial<Report>> {
  const failed = (cause: Failure["cause"]): Partial<Report> => ({ failures: [{ upload, cause }] });
  if (upload.size > MAX_IMPORT_BYTES) return failed("tooLarge");
  const file = await upload.pack().catch(() => undefined);
  if (!file) return failed("unreadable");
  const fetch = fetchWithProgress(onProgress, signal);
  const { data, error } = await client.mutation(ImportSkillsDocument, { file }, { fetch });
  return data?.importSkills ?? failed(signal.aborted ? "cancelled" : error!);
}
