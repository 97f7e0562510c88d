// What each error of the MCP library means, above all for whether a call may have run.
import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { type Fate, knownFailure, ServerFailure } from "./failures.ts";
import { STREAM_LOST } from "./mcp-transports.ts";

/** With these a server says that it has no such endpoint or session. */
export const NOT_HERE = [400, 404, 405];
const UNSUPPORTED_VERSION = -32_022;
const NOT_MCP = "Its answer is not MCP. Check the address.";

const SDK_FAILURES: Partial<Record<SdkErrorCode, [Fate, string]>> = {
  [SdkErrorCode.NotConnected]: ["FORGOTTEN", "The connection was closed."],
  [SdkErrorCode.ConnectionClosed]: ["UNKNOWN", "It closed the connection."],
  [SdkErrorCode.RequestTimeout]: ["UNKNOWN", "It did not answer in time."],
  [SdkErrorCode.ClientHttpUnexpectedContent]: ["UNKNOWN", NOT_MCP],
  [SdkErrorCode.EraNegotiationFailed]: ["NOT_RUN", NOT_MCP],
};

/** The old transport has no error class for a status. */
function statusIn(message: string): number | undefined {
  return Number(/^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(message)?.[1]) || undefined;
}

export function mcpFailure(error: unknown): ServerFailure {
  return knownFailure(error) ?? new ServerFailure(...meaningOf(error as NodeJS.ErrnoException));
}

function meaningOf(error: NodeJS.ErrnoException): [Fate, string] {
  const { name, message, code } = error;
  if (message.includes(STREAM_LOST.message)) return ["UNKNOWN", STREAM_LOST.message];
  if (error instanceof ProtocolError) {
    const fate = Number(code) === UNSUPPORTED_VERSION ? "FORGOTTEN" : "DECLINED";
    return [fate, `It answered with an error: ${message}`];
  }
  const status = error instanceof SdkHttpError ? error.status : statusIn(message);
  if (status) return [fateAfter(status), `It answered HTTP ${status}.`];
  if (code === "ENOENT") return ["NOT_RUN", "Its command was not found."];
  if (name === "SyntaxError" || name === "ZodError") return ["UNKNOWN", NOT_MCP];
  return (error instanceof SdkError && SDK_FAILURES[error.code]) || ["UNKNOWN", message];
}

function fateAfter(status: number): Fate {
  if (NOT_HERE.includes(status)) return "FORGOTTEN";
  return status >= 500 || status === 408 ? "UNKNOWN" : "NOT_RUN";
}
