import { isObject } from "./document.ts";
import { OpenApiError } from "./error.ts";
import { PLACEHOLDER } from "./inputs.ts";
import { asText, joinPairs, percentEncoded, spellInline, spellPairs } from "./styles.ts";
import type {
  ApiBody,
  ApiOperation,
  ApiParameter,
  ApiRequest,
  ApiTarget,
  JsonObject,
} from "./types.ts";

const MAX_URL_LENGTH = 16_000;

type Given = ApiParameter & { value: unknown };

/** Whether a path has a "." or ".." step, also for a server that decodes it before routing. */
export function climbs(path: string): boolean {
  const decoded = path
    .replaceAll(/[\t\n\r]/g, "")
    .replaceAll(/%(25)*(2e|2f|5c|3b)/gi, (_escape, _again, code) => decodeURIComponent(`%${code}`));
  return /(^|[/\\])\.\.?([/\\;]|$)/.test(decoded);
}

function fillPath(template: string, given: Given[]): string {
  const path = template.replaceAll(PLACEHOLDER, (_placeholder, name: string) => {
    const parameter = given.find((candidate) => candidate.name === name);
    const text = parameter && spellInline(name, parameter.value, parameter, percentEncoded);
    // Without it, the path would name the whole collection.
    if (!text)
      throw new OpenApiError(`The argument ${parameter?.argument ?? name} cannot be empty.`);
    return text;
  });
  if (climbs(path))
    throw new OpenApiError('An argument in the path cannot hold "." or ".." as a step.');
  return path;
}

function addressOf(operation: ApiOperation, given: Given[], baseUrl: string): string {
  const url = URL.parse(baseUrl);
  if (!url) throw new OpenApiError("The service's address is not valid.");
  // Some descriptions tell the operations of one path apart by a query or a fragment.
  const [template = "", ownQuery = ""] = operation.path.split("#")[0]!.split("?");
  const inPath = given.filter((parameter) => parameter.in === "path");
  url.pathname = url.pathname.replace(/\/$/, "") + fillPath(template, inPath);

  const fixed = [url.search.slice(1), fillPath(ownQuery, inPath)].filter(Boolean);
  const fixedNames = new URLSearchParams(fixed.join("&"));
  const pairs = given
    .filter((parameter) => parameter.in === "query")
    .flatMap((parameter) => spellPairs(parameter.name, parameter.value, parameter))
    .filter(([name]) => !fixedNames.has(name));
  url.search = [...fixed, joinPairs(pairs)].filter(Boolean).join("&");
  if (url.href.length > MAX_URL_LENGTH) {
    throw new OpenApiError("The arguments are too long for an address.");
  }
  return url.href;
}

function headerOf(parameter: Given): [string, string] {
  const text = spellInline(parameter.name, parameter.value, parameter, String);
  if (/[^ -~]/.test(text)) {
    throw new OpenApiError(`The argument ${parameter.argument} must be one line of ASCII text.`);
  }
  return [parameter.name, text];
}

function contentOf({ kind, spellings }: ApiBody, value: unknown): string {
  if (kind === "JSON") return JSON.stringify(value);
  if (kind === "TEXT") return asText(value);
  if (!isObject(value)) throw new OpenApiError("The argument body must be an object.");
  const pairs = Object.entries(value).flatMap(([name, field]) => {
    const usual = { style: isObject(field) ? "json" : "form", explode: true };
    const spelling = Object.hasOwn(spellings, name) ? spellings[name]! : usual;
    return field === null ? [] : spellPairs(name, field, spelling);
  });
  return joinPairs(pairs);
}

/** Whatever `input` holds, the request goes to this operation at this service with these credentials. */
export function buildRequest(
  operation: ApiOperation,
  input: JsonObject,
  target: ApiTarget,
): ApiRequest {
  const given = operation.parameters
    .filter(({ argument }) => Object.hasOwn(input, argument))
    .map((parameter) => ({ ...parameter, value: input[parameter.argument] }))
    .filter(({ value }) => value !== null && value !== undefined);
  const body = input.body === undefined ? null : operation.body;
  const headers: [string, string][] = [
    ["accept", "application/json, */*;q=0.8"],
    ...given.filter((parameter) => parameter.in === "header").map(headerOf),
    ...Object.entries(body ? { "content-type": body.mediaType } : {}),
    ...Object.entries(target.headers),
  ];
  return {
    url: addressOf(operation, given, target.baseUrl),
    method: operation.method,
    headers: Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value])),
    ...(body && { body: contentOf(body, input.body) }),
  };
}
