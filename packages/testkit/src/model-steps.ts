// The steps of a model server's script. Each answers one call.
import { type ServerResponse, STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ResponseStream } from "./model-responses.ts";
import {
  CompletionStream,
  EVENT_STREAM,
  type ReplyStream,
  type ScriptedCall,
  type WireRequest,
} from "./model-stream.ts";

export interface Step {
  play(request: WireRequest, response: ServerResponse): void | Promise<void>;
}

function openStream(request: WireRequest, response: ServerResponse): ReplyStream {
  return new (request.input ? ResponseStream : CompletionStream)(request, response);
}

/** Answers on whichever wire it is called. */
export function writes(write: (stream: ReplyStream, request: WireRequest) => void): Step {
  return { play: (request, response) => write(openStream(request, response), request) };
}

/** A string is one delta, and an array one delta for each entry. */
export function says(text: string | string[]): Step {
  return writes((stream) => {
    for (const piece of [text].flat()) stream.say(piece);
    stream.finish();
  });
}

export function calls(...scripted: ScriptedCall[]): Step {
  return writes((stream) => {
    for (const call of scripted) stream.call(call);
    stream.finish();
  });
}

/** A string body is sent as it is. Without a body, it sends an error in OpenAI's shape. */
export function fails(
  status: number,
  body: object | string = errorBody(STATUS_CODES[status] ?? "Error"),
  headers: Record<string, string> = {},
): Step {
  return {
    play(_request, response) {
      response.writeHead(status, { "content-type": "application/json", ...headers });
      response.end(typeof body === "string" ? body : JSON.stringify(body));
    },
  };
}

export function errorBody(message: string): object {
  return { error: { message, type: "invalid_request_error", param: null, code: null } };
}

/** Says the text and drops the connection. */
export function cutsOff(text: string): Step {
  return writes((stream) => {
    stream.say(text);
    stream.cutOff();
  });
}

/** Says the text, if any, and then nothing until the client hangs up. */
export function stalls(text?: string): Step {
  return writes((stream) => {
    if (text !== undefined) stream.say(text);
  });
}

/** Answers 200 with exactly these bytes, pausing between pieces so that they arrive apart. */
export function raw(...pieces: (string | Uint8Array)[]): Step {
  return {
    async play(_request, response) {
      response.writeHead(200, EVENT_STREAM);
      for (const [index, piece] of pieces.entries()) {
        if (index > 0) await sleep(1);
        response.write(piece);
      }
      response.end();
    },
  };
}

export interface HeldStep extends Step, ReplyStream {
  /** Resolves when the call has come in. Await it before anything else. */
  started: Promise<void>;
}

/** A reply that the test writes by hand. */
export function held(): HeldStep {
  const started = Promise.withResolvers<void>();
  let stream: ReplyStream | undefined;

  function open(): ReplyStream {
    if (!stream) throw new Error("The held step has had no call yet: await its `started` first.");
    return stream;
  }

  return {
    started: started.promise,
    play(request, response) {
      stream = openStream(request, response);
      started.resolve();
    },
    say: (text) => open().say(text),
    think: (text) => open().think(text),
    call: (call) => open().call(call),
    finish: (reason) => open().finish(reason),
    cutOff: () => open().cutOff(),
  };
}
