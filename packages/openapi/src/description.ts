import { type Document, isObject, objectOf, textOf } from "./document.ts";
import { OpenApiError, Unsupported } from "./error.ts";
import { readBody, readParameters } from "./inputs.ts";
import { claimName } from "./names.ts";
import { parseDescription } from "./parse.ts";
import { climbs } from "./request.ts";
import { inputSchemaOf } from "./schema.ts";
import { readSecurity } from "./security.ts";
import { readServers } from "./servers.ts";
import type { ApiDescription, ApiOperation, JsonObject, Method } from "./types.ts";

const MAX_OPERATIONS = 5000;
const MAX_PATH_LENGTH = 1000;
const MAX_WORDS_LENGTH = 1000;
const MAX_TAGS = 10;
const METHODS: Method[] = ["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"];

interface Entry {
  key: string;
  method: Method;
  path: string;
  /** What the operations of one path share. */
  item: JsonObject;
  source: JsonObject;
}

type LeftOut = ApiDescription["leftOut"];

function attempt<Result>(key: string, leftOut: LeftOut, read: () => Result[]): Result[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    leftOut.push({ key, reason: error.message });
    return [];
  }
}

function entriesOf(document: Document, path: string, value: unknown): Entry[] {
  if (!path.startsWith("/") || climbs(path) || textOf(path, MAX_PATH_LENGTH) !== path) {
    throw new Unsupported("Its path does not lie under the service's address.");
  }
  const item = document.resolve(value);
  return METHODS.flatMap((method) => {
    const source = item[method.toLowerCase()];
    return isObject(source) ? [{ key: `${method} ${path}`, method, path, item, source }] : [];
  });
}

function checkCount(count: number): void {
  if (count <= MAX_OPERATIONS) return;
  const limit = MAX_OPERATIONS.toLocaleString("en");
  throw new OpenApiError(`A description can have at most ${limit} operations.`);
}

function readOperation(
  document: Document,
  { key, method, path, item, source }: Entry,
  credentials: ReadonlySet<string>,
  names: Set<string>,
): ApiOperation {
  const declared = [...document.list(item.parameters), ...document.list(source.parameters)];
  const parameters = readParameters(document, path, declared, credentials);
  const requestBody = document.resolve(source.requestBody);
  const canHaveBody = method !== "GET" && method !== "HEAD";
  if (!canHaveBody && requestBody.required === true) {
    throw new Unsupported(`A ${method} request cannot have a body.`);
  }
  const content = canHaveBody ? readBody(document, requestBody) : undefined;
  const inputs = [...parameters, ...(content ? [content] : [])].map(({ input }) => input);
  const inputSchema = inputSchemaOf(document, inputs);

  const summary = textOf(source.summary ?? item.summary, 200);
  const details = textOf(source.description ?? item.description, MAX_WORDS_LENGTH);
  const words = details.startsWith(summary) ? [details] : [summary, details];
  return {
    key,
    name: claimName(textOf(source.operationId, 200), `${method.toLowerCase()} ${path}`, names),
    summary,
    description: words.filter(Boolean).join("\n") || key,
    method,
    path,
    tags: document
      .list(source.tags)
      .slice(0, MAX_TAGS)
      .map((tag) => textOf(tag, 100))
      .filter(Boolean),
    deprecated: source.deprecated === true,
    inputSchema,
    parameters: parameters.map(({ parameter }) => parameter),
    body: content?.body ?? null,
  };
}

/** Reads JSON or YAML. `fetchedFrom` completes the relative addresses in it; nothing is fetched. */
export function readDescription(text: string, fetchedFrom?: string): ApiDescription {
  const document = parseDescription(text);
  const leftOut: LeftOut = [];
  const paths = document.entries(document.root.paths).filter(([path]) => !path.startsWith("x-"));
  checkCount(paths.length);
  const entries = paths.flatMap(([path, item]) =>
    attempt(textOf(path, MAX_PATH_LENGTH), leftOut, () => entriesOf(document, path, item)),
  );
  checkCount(entries.length);

  const serversOf = (list: unknown): string[] => readServers(document, list, fetchedFrom);
  const ownServers = (entry?: Entry): string[] =>
    serversOf(entry?.source.servers ?? entry?.item.servers);
  const choices = [
    serversOf(document.root.servers),
    ownServers(entries[0]),
    serversOf([{ url: "/" }]),
  ];
  const servers = choices.find((list) => list.length > 0) ?? [];
  const security = readSecurity(document, servers[0]);

  const names = new Set<string>();
  const operations = entries.flatMap((entry) =>
    attempt(entry.key, leftOut, () => {
      const own = ownServers(entry);
      if (own.length > 0 && !own.some((server) => servers.includes(server))) {
        throw new Unsupported(`It is served from another address, ${own[0]}.`);
      }
      return [readOperation(document, entry, security.slots, names)];
    }),
  );
  const info = objectOf(document.root.info);
  return {
    title: textOf(info.title, 200),
    description: textOf(info.description, MAX_WORDS_LENGTH),
    servers,
    securitySchemes: security.schemes,
    operations,
    leftOut,
  };
}
