import { sameValue } from "@cadre/rules";

export function byPath<File extends { path: string }>(files: File[]): Map<string, File> {
  return new Map(files.map((file) => [file.path, file]));
}

export function diffFiles<File extends { path: string }>(
  before: File[],
  after: File[],
): Record<"added" | "changed" | "removed", File[]> {
  const [old, now] = [byPath(before), byPath(after)];
  return {
    added: after.filter(({ path }) => !old.has(path)),
    changed: after.filter((file) => old.has(file.path) && !sameValue(old.get(file.path), file)),
    removed: before.filter(({ path }) => !now.has(path)),
  };
}
