// POST /graphql. With `Accept: text/event-stream` it speaks graphql-sse, a connection an operation.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Platform } from "@cadre/core/platform";
import { createYoga } from "graphql-yoga";
import { useBody } from "./body.ts";
import type { Context } from "./context.ts";
import { errorMask, useRefusalCodes } from "./errors.ts";
import { useEventStream } from "./event-stream.ts";
import { useIdentity } from "./identity.ts";
import { useLimits } from "./limits.ts";
import { schema } from "./schema.ts";

export function graphqlHandler(
  platform: Platform,
  publicUrl: string | undefined,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const yoga = createYoga<Pick<Context, "req" | "res">, Context>({
    schema,
    plugins: [
      useBody(platform, publicUrl),
      useLimits(),
      useIdentity(platform, publicUrl),
      useRefusalCodes(),
      useEventStream(),
    ],
    maskedErrors: { maskError: errorMask(platform.log) },
    maxRequestBodySize: false,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    requestId: false,
  });

  return async (request, response) => {
    response.setHeader("cache-control", "no-store");
    await yoga(request, response);
  };
}
