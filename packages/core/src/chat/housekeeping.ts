// Work on conversations that nobody waits for. Any number of servers may do it at once.
import type { Platform } from "../platform/index.ts";
import { sweepAttachments } from "./attachments.ts";
import { indexWords } from "./search-index.ts";

const EVERY_MS = 60_000;
const QUIET_MS = 5 * 60_000;

export async function keepHouse(platform: Platform, signal: AbortSignal): Promise<void> {
  await sweepAttachments(platform);
  await indexWords(platform, { quietSince: new Date(Date.now() - QUIET_MS) }, signal);
}

/** Returns the way to stop. */
export function startHousekeeping(platform: Platform): () => Promise<void> {
  const stopping = new AbortController();
  let going: Promise<void> | undefined;
  const timer = setInterval(() => {
    going ??= keepHouse(platform, stopping.signal)
      .catch((error: Error) => platform.log.warn(`Could not tidy conversations: ${error.message}`))
      .finally(() => (going = undefined));
  }, EVERY_MS);
  return async () => {
    clearInterval(timer);
    stopping.abort();
    await going;
  };
}
