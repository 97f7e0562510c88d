// A request's body is JSON, of limited size. No other type is read: a form on any site can send those.
import { GraphQLError } from "graphql";
import type { GraphQLParams, Plugin } from "graphql-yoga";
import getRawBody, { type RawBodyError } from "raw-body";
import type { Context } from "./context.ts";

const MAX_BODY_BYTES = 5_000_000;

function refusal(status: number, code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status } } });
}

async function readParams(request: Context["req"]): Promise<GraphQLParams> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? "")) {
    throw refusal(
      415,
      "BAD_INPUT",
      "Send the request as JSON, with Content-Type: application/json.",
    );
  }
  let params: unknown;
  try {
    const length = request.headers["content-length"];
    params = JSON.parse((await getRawBody(request, { length, limit: MAX_BODY_BYTES })).toString());
  } catch (error) {
    if ((error as RawBodyError).type === "entity.too.large") {
      throw refusal(
        413,
        "LIMIT_EXCEEDED",
        `The request is larger than ${MAX_BODY_BYTES / 1e6} MB.`,
      );
    }
  }
  if (typeof params === "object" && params !== null) return params;
  throw refusal(400, "BAD_INPUT", "The request's body is not a JSON object.");
}

/** Yoga's own limit pipes every body through a web stream, and hangs up on one that is too long. */
export function useJsonBody(): Plugin<Context, Pick<Context, "req">> {
  return {
    onRequestParse({ serverContext: { req }, setRequestParser }) {
      if (req.method !== "GET") setRequestParser(() => readParams(req));
    },
  };
}
