// A provider that follows a script: a real HTTP server that speaks OpenAI's two streaming formats.
import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { json as readJson, text as readText } from "node:stream/consumers";
import { type EmbeddingRequest, embeddingsAnswer, wordVector } from "./model-embeddings.ts";
import { inputProblem } from "./model-responses.ts";
import { errorBody, fails, type Step } from "./model-steps.ts";
import type { WireRequest } from "./model-stream.ts";

export * from "./model-steps.ts";
export { type ScriptedCall, sseEvent, type WireMessage, type WireRequest } from "./model-stream.ts";

export interface RecordedRequest {
  body: WireRequest;
  /** The body as it was sent. */
  text: string;
  headers: IncomingHttpHeaders;
  /** Resolves when the response is over: with true if it was broken off, as by a client hanging up. */
  closed: Promise<boolean>;
}

export interface ModelServer {
  /** Ends in /v1. */
  baseUrl: string;
  /** The calls to /chat/completions and /responses, in order. */
  requests: RecordedRequest[];
  /** What GET /models lists. A test may replace it. */
  models: string[];
  /** The calls to /embeddings, which need no steps. */
  embeddingRequests: EmbeddingRequest[];
  /** Gives a text's vector. A test may replace it; what it throws is answered with a 400. */
  embed: (text: string) => number[];
  /** Adds steps, one for each call to come. */
  script(...steps: Step[]): void;
  /** Throws if a step is unused, or if a call had no step or was malformed. */
  assertComplete(): void;
  close(): Promise<void>;
}

export async function startModelServer(): Promise<ModelServer> {
  const steps: Step[] = [];
  const problems: string[] = [];

  async function complete(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const closed = new Promise<boolean>((resolve) => {
      response.on("close", () => resolve(!response.writableEnded));
    });
    const text = await readText(request);
    const body = JSON.parse(text) as WireRequest;
    const number = modelServer.requests.push({ body, text, headers: request.headers, closed });
    if (request.url!.endsWith("/responses") !== "input" in body) throw new Error("Wrong path");
    const refusal = inputProblem(body);
    const step = refusal ? fails(400, errorBody(refusal)) : steps.shift();
    if (step) return step.play(body, response);

    const last = (body.input ?? body.messages).at(-1);
    problems.push(`Call ${number} had no step. It ended with ${JSON.stringify(last)}`);
    return fails(400, errorBody("The script has no step for this call.")).play(body, response);
  }

  const server = createServer((request, response) => {
    const answer = (status: number, body: object): void => {
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    };
    const route = `${request.method} ${request.url}`;
    if (route === "POST /v1/chat/completions" || route === "POST /v1/responses") {
      complete(request, response).catch((error: unknown) => {
        // A client may hang up while it is still sending.
        if (request.complete) problems.push(`A call could not be answered: ${String(error)}`);
        response.destroy();
      });
    } else if (route === "POST /v1/embeddings") {
      (readJson(request) as Promise<EmbeddingRequest>).then(
        (body) => {
          modelServer.embeddingRequests.push(body);
          answer(...embeddingsAnswer(body, modelServer.embed));
        },
        () => response.destroy(),
      );
    } else if (route === "GET /v1/models") {
      const listed = { object: "model", created: 0, owned_by: "system" };
      answer(200, { object: "list", data: modelServer.models.map((id) => ({ id, ...listed })) });
    } else {
      answer(404, errorBody(`Invalid URL (${route})`));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const modelServer: ModelServer = {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests: [],
    models: ["test-model"],
    embeddingRequests: [],
    embed: wordVector,
    script: (...added) => void steps.push(...added),
    assertComplete() {
      const unused = steps.length > 0 ? [`Steps never called: ${steps.length}`] : [];
      const report = [...problems, ...unused].join("\n");
      if (report) throw new Error(report);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return modelServer;
}
