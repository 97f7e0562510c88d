// Turns what went wrong into a ModelError that any member may read.
import { ModelError, type ModelErrorCode } from "../model.ts";
import type { Endpoint } from "./endpoint.ts";
import { providerMessage, quote } from "./quote.ts";

export type ResponseHeaders = Record<string, string | string[] | undefined>;

/** A provider's complaint as it came. It may hold secrets, so only `explain` lets it out. */
export class ProviderFailure extends Error {
  /** For an error inside a stream, the status that it names, or else 200. */
  readonly status: number;
  readonly body: string;
  readonly headers: ResponseHeaders;

  constructor(status: number, body: string, headers: ResponseHeaders = {}) {
    super(`HTTP ${status}`);
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

interface Cause {
  code: ModelErrorCode;
  summary: string;
  retryable?: boolean;
  statuses?: number[];
  wording?: RegExp;
}

const CONTEXT_FULL_PHRASES = [
  "context_length_exceeded",
  "exceeds the context window",
  "maximum context length",
  "prompt (is )?too long",
  "request_too_large",
  "input token count.{0,40}exceeds the maximum",
  "reduce the length of the messages",
  "too large for model with",
  "range of input length should be",
  "exceeded model token limit",
  "exceeds the available context size",
  "greater than the context length",
];

/** The first that fits by status or by wording. A quota can be a 429, and a rate limit a 413. */
const CAUSES: Cause[] = [
  {
    code: "MODEL_QUOTA",
    summary: "The provider's account is out of credit or quota.",
    statuses: [402],
    wording: /insufficient[_ ](quota|balance|credits)|credit balance is too low/i,
  },
  {
    code: "MODEL_RATE_LIMITED",
    summary: "The provider is limiting the rate of requests.",
    retryable: true,
    statuses: [429],
    wording: /rate[_ ]limit|too many requests/i,
  },
  {
    code: "MODEL_CONTEXT_FULL",
    summary: "The conversation is too long for this model.",
    statuses: [413],
    wording: new RegExp(CONTEXT_FULL_PHRASES.join("|"), "i"),
  },
  {
    code: "MODEL_REFUSED",
    summary: "The provider's content filter refused the request.",
    wording: /content_filter|policy_violation|invalid_prompt|bio_policy|requires moderation/i,
  },
  {
    code: "MODEL_AUTH",
    summary: "The provider did not accept the key.",
    statuses: [401, 403],
    wording: /api key not valid|valid api key|api_key_invalid|invalid_api_key/i,
  },
  {
    code: "MODEL_ERROR",
    summary: "The model wrote a tool call that the provider could not read.",
    retryable: true,
    wording: /tool_use_failed/,
  },
  {
    code: "MODEL_ERROR",
    summary: "The model's chat template refused the conversation.",
    wording: /jinja/i,
  },
  {
    code: "MODEL_ERROR",
    summary: "The provider does not know this model or path (HTTP 404).",
    statuses: [404],
  },
];

function causeOf({ status, body }: ProviderFailure): Cause {
  const code = "MODEL_ERROR";
  if (status >= 300 && status < 400) {
    const summary = `The provider answered with a redirect (HTTP ${status}), which Cadre does not follow.`;
    return { code, summary };
  }
  const known = CAUSES.find(
    (cause) => cause.statuses?.includes(status) || cause.wording?.test(body),
  );
  if (known) return known;
  if (status === 200) return { code, summary: "The provider reported an error.", retryable: true };
  if (status >= 500 || status === 408 || status === 409) {
    return { code, summary: `The provider failed (HTTP ${status}).`, retryable: true };
  }
  return { code, summary: `The provider rejected the request (HTTP ${status}).` };
}

export function explain(failure: ProviderFailure, endpoint: Endpoint): ModelError {
  const { code, summary, retryable } = causeOf(failure);
  const message = summary + quote(providerMessage(failure.body), endpoint);
  return new ModelError(code, message, { retryable, retryAfterMs: retryAfter(failure) });
}

function retryAfter({ headers, body }: ProviderFailure): number | undefined {
  const header = headers["retry-after"] || undefined;
  const readings = [
    Number(headers["retry-after-ms"] || undefined),
    Number(header) * 1000,
    Date.parse(String(header)) - Date.now(),
    // Gemini names the wait in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  const ms = readings.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(0, ms);
}

const NETWORK_CAUSES = [
  { sign: /ECONNREFUSED/, reason: "it refused the connection", retryable: true },
  { sign: /ECONNRESET|EPIPE|UND_ERR_SOCKET/, reason: "it closed the connection", retryable: true },
  { sign: /ENOTFOUND|EAI_AGAIN/, reason: "its host name was not found", retryable: true },
  { sign: /ETIMEDOUT|CONNECT_TIMEOUT/, reason: "connecting took too long", retryable: true },
  { sign: /CERT|SIGNATURE/, reason: "its certificate is not trusted", retryable: false },
  { sign: /EPROTO|ERR_SSL_/, reason: "the TLS handshake failed", retryable: false },
  { sign: /HTTPParserError/, reason: "it does not speak HTTP", retryable: false },
];

/** Node's own message names the address, so it is kept only as the cause, for the log. */
export function unreachable(cause: NodeJS.ErrnoException): ModelError {
  const known = NETWORK_CAUSES.find(({ sign }) => sign.test(`${cause.name} ${cause.code}`));
  const { reason, retryable } = known ?? { reason: "the network failed", retryable: true };
  const message = `The provider could not be reached: ${reason}.`;
  return new ModelError("MODEL_UNREACHABLE", message, { retryable, cause });
}

export function tooLarge(what: string): ModelError {
  return new ModelError("MODEL_ERROR", `The provider sent ${what}, which is over Cadre's limit.`);
}
