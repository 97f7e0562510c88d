import { ModelError, type Reply } from "../model.ts";
import type { Endpoint } from "./endpoint.ts";
import { redact } from "./quote.ts";

const COMPLETE =
  /^(completed|stop|stop_sequence|end|end_turn|eos|tool_calls|tool_use|function_call)$/i;
const LENGTH = /^(length|model_length|max_tokens|max_output_tokens)$/i;
const FILTERED = /^(content_filter|refusal|safety|recitation|prohibited_content)/i;
const PASSING = /^(error|network_error|insufficient_system_resource)$|malformed_function_call/i;

/** No reason at all counts too, since the stream's last event can stand in for one. */
export function isComplete(reason: string): boolean {
  return reason === "" || COMPLETE.test(reason);
}

/** Throws for a reason that means failure, and for any that it does not know. */
export function finishOf(reason: string, endpoint: Endpoint): Reply["finish"] {
  if (isComplete(reason)) return "complete";
  if (LENGTH.test(reason)) return "length";
  const shown = redact(reason, endpoint);
  if (FILTERED.test(reason)) {
    const message = `The provider's content filter stopped the answer (${shown}).`;
    throw new ModelError("MODEL_REFUSED", message);
  }
  const message = `The provider ended the answer early (${shown}).`;
  throw new ModelError("MODEL_ERROR", message, { retryable: PASSING.test(reason) });
}
