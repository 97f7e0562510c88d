// Every request on behalf of a server goes out through these.
import { type Fetch, guardedFetch, readBytes, trustedFetch } from "../platform/index.ts";
import type { McpServer } from "./entities.ts";

export const MAX_ANSWER_BYTES = 16 * 1024 * 1024;
export const ERRAND_TIMEOUT_MS = 20_000;
export const CALL_TIMEOUT_MS = 60_000;

export type Reach = Pick<McpServer, "reachesPrivate">;

export function fetchFor({ reachesPrivate }: Reach): Fetch {
  return reachesPrivate ? trustedFetch : guardedFetch;
}

/** For a document or a token: the whole answer arrives in time and within the limit, or none does. */
export function errandFetch(reach: Reach, maxBytes: number): Fetch {
  return async (url, init) => {
    const signal = AbortSignal.timeout(ERRAND_TIMEOUT_MS);
    const response = await fetchFor(reach)(url, { ...init, signal });
    return response.body
      ? new Response(new Uint8Array(await readBytes(response, maxBytes)), response)
      : response;
  };
}
