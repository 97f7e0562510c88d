// A large description takes seconds to read, and its parser cannot pause, so another thread does it.
import { once } from "node:events";
import { extname } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { OpenApiError } from "./error.ts";
import type { ApiDescription } from "./types.ts";
import type { Job, Outcome } from "./worker.ts";

// The build has it as a .js file of its own.
const workerFile = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);

let latest: Promise<unknown> = Promise.resolve();

async function inWorker(job: Job): Promise<ApiDescription> {
  // A channel of its own, since `node --watch` sends its reports through the worker's.
  const { port1: inbox, port2: port } = new MessageChannel();
  const options = { workerData: { job, port }, transferList: [port] };
  await once(new Worker(workerFile, options), "exit");
  const outcome = receiveMessageOnPort(inbox)!.message as Outcome;
  inbox.close();
  if ("refusal" in outcome) throw new OpenApiError(outcome.refusal);
  return JSON.parse(outcome.json) as ApiDescription;
}

/** One at a time, so that descriptions never take more than one core. */
export function readInBackground(text: string, fetchedFrom?: string): Promise<ApiDescription> {
  const reading = latest.then(() => inWorker({ text, fetchedFrom }));
  latest = reading.then(
    () => {},
    () => {},
  );
  return reading;
}
