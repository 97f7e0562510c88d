// A GraphQL multipart request with one file, which is kept on disk and not in memory.
import { openAsBlob } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Refusal } from "@cadre/rules";
import { Busboy, type BusboyHeaders } from "@fastify/busboy";
import type { GraphQLParams } from "graphql-yoga";

const MAX_FIELD_BYTES = 100_000;

export interface FileLimit {
  bytes: number;
  refusal(): Refusal;
}

/** It is asked again once the form's "operations" have come, which may lower it. */
export type LimitFor = (operations: string | undefined) => FileLimit;

interface Form {
  fields: Map<string, string>;
  file?: { field: string; name: string };
}

export function isMultipart({ headers }: IncomingMessage): boolean {
  return /^multipart\/form-data\b/i.test(headers["content-type"] ?? "");
}

function malformed(): Refusal {
  const parts = `"operations", a "map" such as {"0":["variables.file"]}, and one file`;
  return new Refusal("BAD_INPUT", `An upload must have three whole parts: ${parts}.`);
}

/** The file can be read until `scope` is disposed. */
export async function readMultipart(
  scope: AsyncDisposableStack,
  request: IncomingMessage,
  limitFor: LimitFor,
): Promise<GraphQLParams> {
  requireWithin(limitFor(undefined), request, 0);
  const folder = await mkdtemp(join(tmpdir(), "cadre-upload-"));
  scope.defer(() => rm(folder, { recursive: true, force: true }));
  const path = join(folder, "file");

  const { fields, file } = await readForm(request, path, limitFor);
  if (!file) throw malformed();
  const upload = new File([await openAsBlob(path)], file.name);
  try {
    const params = JSON.parse(fields.get("operations")!) as GraphQLParams;
    const [target] = (JSON.parse(fields.get("map")!) as Record<string, string[]>)[file.field]!;
    const [, variable] = /^variables\.(\w+)$/.exec(target!)!;
    return { ...params, variables: { ...params.variables, [variable!]: upload } };
  } catch {
    throw malformed();
  }
}

async function readForm(request: IncomingMessage, path: string, limitFor: LimitFor): Promise<Form> {
  const form: Form = { fields: new Map() };
  const stop = new AbortController();
  let limit = limitFor(undefined);
  let saved: Promise<void> | undefined;
  try {
    const parser = new Busboy({
      headers: request.headers as BusboyHeaders,
      limits: { parts: 3, files: 1, fieldSize: MAX_FIELD_BYTES },
    });
    for (const excess of ["partsLimit", "filesLimit"])
      parser.on(excess, () => stop.abort(malformed()));
    parser.on("field", (name, value) => {
      form.fields.set(name, value);
      if (name === "operations") limit = limitFor(value);
    });
    parser.on("file", (field, stream, name) => {
      form.file = { field, name };
      stream.on("error", () => stop.abort(malformed()));
      stop.signal.addEventListener("abort", () => stream.destroy());
      saved = writeFile(path, stream).catch((error: unknown) => stop.abort(error));
    });
    await pipeline(
      limited(request, () => limit),
      parser,
      { signal: stop.signal },
    );
  } catch (error) {
    stop.abort(error instanceof Refusal ? error : malformed());
    // A client that is still sending reads no answer, so the rest is thrown away.
    request.resume();
  }
  await saved;
  stop.signal.throwIfAborted();
  return form;
}

function requireWithin(limit: FileLimit, { headers }: IncomingMessage, bytesSoFar: number): void {
  const bytes = Math.max(bytesSoFar, Number(headers["content-length"] ?? 0));
  if (bytes > limit.bytes + 3 * MAX_FIELD_BYTES) throw limit.refusal();
}

async function* limited(request: IncomingMessage, limit: () => FileLimit): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += (chunk as Buffer).length;
    requireWithin(limit(), request, bytes);
    yield chunk;
  }
}
