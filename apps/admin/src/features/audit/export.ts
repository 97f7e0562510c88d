import type { AnyVariables, TypedDocumentNode } from "urql";
import { saveFile } from "../../lib/save-file.ts";
import { readUncached } from "../../lib/client.ts";
import {
  AuditEntriesDocument,
  type AuditFilter,
  ExportPartDocument,
  type ExportPartQuery,
} from "./generated/graphql.ts";

export interface Selection {
  filter: AuditFilter;
  search: string | undefined;
}

export interface ExportProgress {
  done: number;
  total: number;
}

// A record starts with its quoted time. Inside a cell, a quote would be doubled.
const recordStart = /^"\d{4}-/gm;

async function ask<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { data, error } = await readUncached(query, variables);
  if (error) throw error;
  return data!;
}

/** Throws the error of the first request that fails. */
export async function* exportParts(
  selection: Selection,
): AsyncGenerator<ExportProgress & { csv: string }> {
  const { auditEntries } = await ask(AuditEntriesDocument, { ...selection, first: 1 });
  let done = 0;
  let after: string | null = null;
  do {
    const answer: ExportPartQuery = await ask(ExportPartDocument, { ...selection, after });
    const { csv, pageInfo } = answer.exportAuditLog;
    done += csv.match(recordStart)?.length ?? 0;
    yield { csv, done, total: Math.max(done, auditEntries.totalCount) };
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
}

/** A Blob encodes the parts as UTF-8, with the byte-order mark that the first begins with. */
export function saveCsv(parts: string[]): void {
  const name = `cadre-audit-${new Date().toISOString().slice(0, 10)}.csv`;
  saveFile(new Blob(parts, { type: "text/csv;charset=utf-8" }), name);
}
