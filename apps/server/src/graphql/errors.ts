// What a client is told when something goes wrong. Only a Refusal's own words get through.
import { isOutage } from "@cadre/core/platform";
import { Refusal } from "@cadre/rules";
import { GraphQLError } from "graphql";
import type { Plugin } from "graphql-yoga";
import type { Logger } from "pino";
import { fieldAtFault } from "./field-at-fault.ts";

const INTERNAL = "INTERNAL_SERVER_ERROR";
const YOGA_BAD_INPUT = ["GRAPHQL_PARSE_FAILED", "GRAPHQL_VALIDATION_FAILED", "BAD_REQUEST"];

function rootCause(error: unknown): unknown {
  const cause = error instanceof GraphQLError ? error.originalError : undefined;
  return cause ? rootCause(cause) : error;
}

export function errorMask(log: Logger): (error: unknown) => GraphQLError {
  return (error) => {
    const cause = rootCause(error);
    if (cause instanceof GraphQLError) return error as GraphQLError;
    const { nodes, path } = error as Partial<GraphQLError>;
    if (cause instanceof Refusal) {
      const extensions = { ...cause.details, code: cause.code };
      return new GraphQLError(cause.message, { nodes, path, extensions });
    }
    if (isOutage(cause)) {
      log.warn(`The database did not answer: ${(cause as Error).message}`);
      const extensions = { code: "UNAVAILABLE" };
      return new GraphQLError("The database did not answer. Try again.", {
        nodes,
        path,
        extensions,
      });
    }
    log.error({ err: cause, path }, "A GraphQL request failed");
    const message = "Something went wrong on the server. Its log has the cause.";
    return new GraphQLError(message, {
      nodes,
      path,
      extensions: { code: INTERNAL, unexpected: true },
    });
  };
}

/** Gives the errors that graphql-js and Yoga raise by themselves Cadre's codes. */
export function useRefusalCodes(): Plugin {
  return {
    onResultProcess({ result }) {
      for (const error of ("errors" in result && result.errors) || []) {
        const { code } = error.extensions;
        if (!code || YOGA_BAD_INPUT.includes(code as string)) {
          error.extensions.code = error.path ? INTERNAL : "BAD_INPUT";
          error.extensions.field ??= fieldAtFault(error);
        }
      }
    },
  };
}
