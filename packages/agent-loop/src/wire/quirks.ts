// Providers disagree on what a request may and must hold. A refusal says which kind this one is.
import { chatFormat } from "./chat/format.ts";
import type { ProviderFailure } from "./errors.ts";
import type { WireFormat } from "./format.ts";
import { responsesFormat } from "./responses/format.ts";
import type { ModelSettings } from "./settings.ts";

export type Quirk =
  | "needsResponses"
  | "lacksResponses"
  | "refusesUsageOption"
  | "refusesMaxTokens"
  | "toolsNeedReasoningOff"
  | "refusesReasoning"
  | "needsReasoning"
  | "needsSignature"
  | "needsToolList"
  | "refusesReasoningSummary"
  | "refusesEncryptedReasoning"
  | "staleReasoning";

export type Quirks = ReadonlySet<Quirk>;

const ASKS_FOR_RESPONSES = /v1\/responses|responses api/i;
const NO_SUCH_PATH = [404, 405, 501];

export function formatOf({ wire }: ModelSettings, quirks: Quirks): WireFormat {
  const hasMoved = quirks.has("needsResponses") && !quirks.has("lacksResponses");
  return wire === "RESPONSES" || hasMoved ? responsesFormat : chatFormat;
}

/** A quirk that explains the refusal and has not been allowed for yet. */
export function revealedQuirk(
  { status, body }: ProviderFailure,
  settings: ModelSettings,
  known: Quirks,
): Quirk | undefined {
  if (!settings.wire && !known.has("lacksResponses")) {
    const asks = (status === 400 || status === 404) && ASKS_FOR_RESPONSES.test(body);
    if (asks && !known.has("needsResponses")) return "needsResponses";
    // A gateway may pass the advice on, and then lack the path or turn it back into the old one.
    const leadsNowhere = asks || NO_SUCH_PATH.includes(status);
    if (leadsNowhere && known.has("needsResponses")) return "lacksResponses";
  }
  if (status !== 400 && status !== 422) return undefined;
  const signs = Object.entries(formatOf(settings, known).signs) as [Quirk, RegExp[]][];
  const fits = (words: RegExp[]): boolean => words.every((word) => word.test(body));
  return signs.find(([quirk, words]) => !known.has(quirk) && fits(words))?.[0];
}
