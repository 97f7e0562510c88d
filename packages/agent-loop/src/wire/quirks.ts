// Providers disagree on what a request may and must hold. A refusal says which kind this one is.
import type { ProviderFailure } from "./errors.ts";

/** Each quirk with the words that a refusal must all hold to reveal it. */
const SIGNS = {
  refusesUsageOption: [/stream_options|include_usage/],
  toolsNeedReasoningOff: [/reasoning_effort/, /tools/i],
  refusesReasoning: [
    /\breasoning(_content|_details)?\b/,
    /unsupported|not permitted|not allowed|extra_forbidden|unrecognized|unknown (field|name|parameter)/i,
  ],
  needsReasoning: [/reasoning_content/, /missing|passed back|required/i],
  needsSignature: [/thought_?signature/i],
  needsToolList: [/without `?tools|toolConfig.{0,20}must be defined/],
};

export type Quirk = keyof typeof SIGNS;
export type Quirks = ReadonlySet<Quirk>;

/** A quirk that explains the refusal and has not been allowed for yet. */
export function revealedQuirk({ status, body }: ProviderFailure, known: Quirks): Quirk | undefined {
  if (status !== 400 && status !== 422) return undefined;
  const quirks = Object.keys(SIGNS) as Quirk[];
  return quirks.find((quirk) => !known.has(quirk) && SIGNS[quirk].every((sign) => sign.test(body)));
}
