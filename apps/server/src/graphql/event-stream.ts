// Writes a subscription in the graphql-sse protocol straight to the socket. Yoga's own writer goes
// through a web stream, which costs more than executing the events does.
import type { ServerResponse } from "node:http";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import type { Context } from "./context.ts";

/** Proxies hang up on a stream that is silent for long. */
const PING_MS = 15_000;

const HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  // Without it nginx holds the stream back until its buffer is full.
  "x-accel-buffering": "no",
};

export function useEventStream(): Plugin<Context, Pick<Context, "req" | "res">> {
  return {
    onResultProcess(payload) {
      const {
        result,
        serverContext: { req, res },
      } = payload;
      if (!isAsyncIterable(result)) return;
      const wantsStream = /text\/event-stream|\*\/\*/.test(req.headers.accept ?? "*/*");
      payload.setResultProcessor(async (_result, { Response }) => {
        const events = result[Symbol.asyncIterator]();
        if (wantsStream) await stream(events, res);
        else await events.return?.();
        // Yoga sends this only if the response has not been ended already.
        return new Response("Send Accept: text/event-stream.", { status: 406 });
      }, "text/event-stream");
    },
  };
}

async function stream(events: AsyncIterator<unknown>, response: ServerResponse): Promise<void> {
  let resume: (() => void) | undefined;
  const hangUp = (): void => {
    resume?.();
    void events.return?.();
  };
  if (response.closed) return hangUp();
  response.on("close", hangUp).on("drain", () => resume?.());
  response.writeHead(200, HEADERS).write(":\n\n");

  const pings = setInterval(() => response.write(":\n\n"), PING_MS);
  try {
    for (let event = await events.next(); !event.done; event = await events.next()) {
      const hasRoom = response.write(`event: next\ndata: ${JSON.stringify(event.value)}\n\n`);
      if (!hasRoom && !response.closed) await new Promise<void>((resolve) => (resume = resolve));
    }
  } finally {
    clearInterval(pings);
    response.off("close", hangUp).end("event: complete\ndata:\n\n");
  }
}
