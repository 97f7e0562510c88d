import { sameValue } from "@cadre/rules";
import { byPath } from "../../ui/shareable/file-diff.ts";
import type { SkillFileInput } from "./generated/graphql.ts";

/** `hash` names what the server holds. Unsaved content, as text or base64, takes its place. */
export interface BundledFile {
  path: string;
  hash?: string;
  size: number;
  text?: string;
  base64?: string;
}

export function isUnsaved({ text, base64 }: BundledFile): boolean {
  return (text ?? base64) !== undefined;
}

export function fileInput(file: BundledFile): SkillFileInput {
  const { path, hash, text, base64 } = file;
  return isUnsaved(file) ? { path, text, base64 } : { path, hash };
}

/** Lists are compared whole, so they all keep one order. */
export function inPathOrder(files: BundledFile[]): BundledFile[] {
  return files.toSorted((first, second) => (first.path < second.path ? -1 : 1));
}

/** Joins changes to different files. Two changes to one file cannot both hold. */
export function combineFiles(...sides: BundledFile[][]): BundledFile[] | undefined {
  const maps = sides.map(byPath);
  const combined: BundledFile[] = [];
  for (const path of new Set(sides.flat().map((file) => file.path))) {
    const [base, mine, theirs] = maps.map((side) => side.get(path));
    const isMine = !sameValue(base, mine);
    if (isMine && !sameValue(base, theirs) && !sameValue(mine, theirs)) return undefined;
    const file = isMine ? mine : theirs;
    if (file) combined.push(file);
  }
  return inPathOrder(combined);
}
