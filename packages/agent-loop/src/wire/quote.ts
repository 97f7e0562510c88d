// Finds the provider's own words in an error body and makes them fit to show.
import { isObject, parseJson } from "../json.ts";
import { cut } from "../text.ts";
import type { Endpoint } from "./endpoint.ts";

const MAX_QUOTE_LENGTH = 300;

/** Enough for a quote after any redaction, and little enough to keep the patterns quick. */
const MAX_SCANNED_LENGTH = 2_000;

const MAX_NESTING = 8;
const MIN_TOKEN_LENGTH = 16;

const ADDRESSES = [
  String.raw`\b[a-z]+://[^\s"'<>]*[^\s"'<>.,;)]`,
  String.raw`\b\d{1,3}(\.\d{1,3}){3}(:\d+)?`,
  String.raw`\[[\da-f]*:[\da-f:.]*:[\da-f.]*\](:\d+)?`,
  String.raw`\b(localhost|[a-z][\w-]*(\.[\w-]+)+):\d{2,5}\b`,
];
const ADDRESS = new RegExp(ADDRESSES.join("|"), "gi");

/** Providers echo a wrong key with its middle starred out. */
const MASKED_KEY = /[\w-]*\*{3,}[\w-]+/g;

/** Empty for a web page, whose text says nothing about the cause. */
export function providerMessage(body: string): string {
  return body.trimStart().startsWith("<") ? "" : messageIn(body, MAX_NESTING);
}

function messageIn(value: unknown, depth: number): string {
  if (depth === 0) return "";
  if (typeof value === "string") {
    const parsed = parseJson(value);
    return (typeof parsed === "object" && messageIn(parsed, depth - 1)) || value;
  }
  if (Array.isArray(value)) return messageIn(value[0], depth - 1);
  if (!isObject(value)) return "";
  // OpenRouter's own message is generic, with that of the provider behind it in `metadata.raw`.
  const raw = isObject(value["metadata"]) ? value["metadata"]["raw"] : undefined;
  const places = [raw, value["error"], value["message"], value["detail"], value["msg"]];
  return places.map((place) => messageIn(place, depth - 1)).find(Boolean) ?? "";
}

/** A sentence to append to a summary, or nothing when the provider said nothing. */
export function quote(said: string, endpoint: Endpoint): string {
  const text = redact(said, endpoint);
  return text && ` It said: "${text}"`;
}

export function redact(said: string, { baseUrl, apiKey }: Endpoint): string {
  const { hostname, pathname } = new URL(baseUrl);
  const ownHost = new RegExp(String.raw`(?<!\w)${RegExp.escape(hostname)}(:\d+)?(?!\w)`, "gi");
  // Some gateways take an account or a token in the path, and name the path when they refuse it.
  const tokens = pathname.split("/").filter((step) => step.length >= MIN_TOKEN_LENGTH);
  const secrets = [apiKey?.trim() ?? "", ...tokens].filter(Boolean);
  const keyless = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[key]"), said);
  const text = cut(keyless, MAX_SCANNED_LENGTH)
    .replace(MASKED_KEY, "[key]")
    .replace(ADDRESS, "[address]")
    .replace(ownHost, "[address]")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .toWellFormed();
  return text.length > MAX_QUOTE_LENGTH ? `${cut(text, MAX_QUOTE_LENGTH)}…` : text;
}
