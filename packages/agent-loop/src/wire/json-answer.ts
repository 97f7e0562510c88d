import { parseJson } from "../json.ts";
import { formatCount } from "../text.ts";
import { tooLarge } from "./errors.ts";
import { type BodyReader, send } from "./transport.ts";

const MAX_ANSWER_LENGTH = 16_000_000;

/** No piece of such an answer counts as progress, so the first deadline covers all of it. */
const DEADLINES = { firstTokenMs: 20_000, idleMs: 20_000 };

/** For a request that is not streamed. Undefined when the answer is not JSON. */
export async function fetchJson(
  url: string,
  init: RequestInit,
  signal: AbortSignal,
): Promise<unknown> {
  let body = "";
  const reader: BodyReader = {
    read(text) {
      body += text;
      if (body.length <= MAX_ANSWER_LENGTH) return "waiting";
      throw tooLarge(`a list of more than ${formatCount(MAX_ANSWER_LENGTH)} characters`);
    },
  };
  await send(url, init, { reader, signal, deadlines: DEADLINES });
  return parseJson(body);
}
