import type { ImportEntry, ImportProblem } from "@cadre/core/skill-files";

export interface Report {
  entries: (Pick<ImportEntry, "path" | "outcome"> & {
    skill: { id: string; name: string };
    license: string | null;
  })[];
  problems: ImportProblem[];
}

export interface Library {
  import(file: File): Promise<Report>;
  /** A zip. With no names, of all the person's skills. */
  export(names: string[] | undefined): Promise<AsyncIterable<Uint8Array>>;
}

/** What became of one path on the command line. */
export interface Source extends Report {
  source: string;
  /** Why it was refused as a whole. */
  error?: { code: string; message: string };
}

export function linesOf({ source, entries, problems, error }: Source): string[] {
  const lines = [
    source,
    ...entries.map(({ outcome, skill, license }) =>
      line(outcome.toLowerCase(), skill.name + (license ? ` (licence: ${license})` : "")),
    ),
    ...problems.map(({ path, message, skipped }) =>
      line(skipped ? "skipped" : "adjusted", `${path}: ${message}`),
    ),
    ...(error ? [line("refused", error.message)] : []),
  ];
  // A zip's author must not be able to send the terminal commands.
  return lines.map((text) => text.replace(/\p{Cc}/gu, " "));
}

function line(label: string, text: string): string {
  return `  ${label.padEnd(9)}  ${text}`;
}

export function summaryOf(sources: Source[]): string {
  const labels = sources.flatMap(({ entries, problems, error }) => [
    ...entries.map(({ outcome }) => outcome.toLowerCase()),
    ...problems.filter(({ skipped }) => skipped).map(() => "skipped"),
    ...(error ? ["refused"] : []),
  ]);
  const counts = [...Map.groupBy(labels, (label) => label)];
  return `${counts.map(([label, { length }]) => `${length} ${label}`).join(", ")}.`;
}
