import type { ClientOptions, OpenAI } from "openai";
import { APIConnectionError } from "openai/core/error";
import { ModelError } from "../model.ts";
import type { Endpoint } from "./endpoint.ts";
import { explain, ProviderFailure } from "./errors.ts";

/** Sets every option that the package would otherwise take from the environment. */
export async function createClient(
  { baseUrl, apiKey }: Endpoint,
  fetch: (url: string, init: RequestInit) => Promise<Response>,
): Promise<OpenAI> {
  if (!/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? "")) {
    throw new ModelError(
      "MODEL_UNREACHABLE",
      "The provider's address is not an HTTP or HTTPS URL.",
    );
  }
  if (apiKey && !/^[ -~]+$/.test(apiKey)) {
    throw new ModelError("MODEL_AUTH", "The provider's key holds characters that cannot be sent.");
  }

  // Loading takes a fifth of a second, which a server's start should not wait for.
  const { OpenAI } = await import("openai");
  // No option turns this variable off.
  delete process.env["OPENAI_CUSTOM_HEADERS"];
  return new OpenAI({
    baseURL: baseUrl,
    // The package insists on a key, but leaves out a header that is null.
    apiKey: apiKey || "none",
    defaultHeaders: apiKey ? undefined : { Authorization: null },
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: "off",
    maxRetries: 0,
    fetch: fetch as ClientOptions["fetch"],
  });
}

/** The package wraps whatever its `fetch` throws. */
export function unwrap(error: unknown): unknown {
  return error instanceof APIConnectionError ? error.cause : error;
}

/** What a failed request rejects with: the signal's reason, a ModelError or the caller's error. */
export function rejection(error: unknown, endpoint: Endpoint, signal: AbortSignal): unknown {
  if (signal.aborted) return signal.reason;
  return error instanceof ProviderFailure ? explain(error, endpoint) : error;
}
