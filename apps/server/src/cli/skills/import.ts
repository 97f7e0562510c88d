import { Refusal } from "@cadre/rules";
import { explainDiskError, typedPath, uploadOf } from "./disk.ts";
import { openLibrary, type SkillFlags } from "./library.ts";
import { type Library, linesOf, type Source, summaryOf } from "./report.ts";

const EXIT = { all: 0, none: 1, some: 2 };

/** Returns the exit code. */
export async function importCommand(paths: string[], flags: SkillFlags): Promise<number> {
  await using scope = new AsyncDisposableStack();
  const library = await openLibrary(scope, flags);
  const sources: Source[] = [];
  for (const path of paths) {
    const source = await importOne(library, path);
    sources.push(source);
    if (!flags.json) console.log(linesOf(source).join("\n"));
  }
  console.log(flags.json ? JSON.stringify(sources, null, 2) : summaryOf(sources));

  if (sources.every(({ entries }) => entries.length === 0)) return EXIT.none;
  const isWhole = sources.every(
    ({ error, problems }) => !error && !problems.some(({ skipped }) => skipped),
  );
  return isWhole ? EXIT.all : EXIT.some;
}

async function importOne(library: Library, source: string): Promise<Source> {
  try {
    const file = await uploadOf(typedPath(source)).catch(explainDiskError);
    return { source, ...(await library.import(file)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message } = error;
    return { source, entries: [], problems: [], error: { code, message } };
  }
}
