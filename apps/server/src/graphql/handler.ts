// POST /graphql. With `Accept: text/event-stream` it speaks graphql-sse, a connection an operation.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Platform } from "@cadre/core/platform";
import { createYoga } from "graphql-yoga";
import type { Context } from "./context.ts";
import { errorMask, useRefusalCodes } from "./errors.ts";
import { useIdentity } from "./identity.ts";
import { bodyTooLarge, MAX_BODY_BYTES, useLimits } from "./limits.ts";
import { schema } from "./schema.ts";

export function graphqlHandler(
  platform: Platform,
  publicUrl: string | undefined,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const yoga = createYoga<Pick<Context, "req" | "res">, Context>({
    schema,
    plugins: [useLimits(), useIdentity(platform, publicUrl), useRefusalCodes()],
    maskedErrors: { maskError: errorMask(platform.log) },
    maxRequestBodySize: MAX_BODY_BYTES,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    requestId: false,
  });

  return async (request, response) => {
    response.setHeader("cache-control", "no-store");
    // Without it nginx holds a stream back until its buffer is full.
    response.setHeader("x-accel-buffering", "no");
    if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return refuseBody(response);
    await yoga(request, response);
  };
}

/** Yoga would refuse it too, but with a code of its own. */
function refuseBody(response: ServerResponse): void {
  const { message, code } = bodyTooLarge;
  response.writeHead(413, { "content-type": "application/json" });
  response.end(JSON.stringify({ errors: [{ message, extensions: { code } }] }));
}
