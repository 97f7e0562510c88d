// Sorts the files of an upload into skills: each file goes to the nearest SKILL.md above it.
import { hasFrontMatter } from "./front-matter.ts";
import { baseOf, folderOf, isSkillFile, SKILL_FILE } from "./paths.ts";
import type { PackedFile } from "./zip.ts";

export interface SkillFolder {
  /** The SKILL.md, with its path in the upload. */
  document: PackedFile;
  /** The folder's path, less the folder that holds the whole upload. */
  place: string;
  /** The other files, with their paths inside the folder. */
  files: PackedFile[];
}

export function findSkillFolders(files: readonly PackedFile[]): SkillFolder[] {
  const root = rootOf(files);
  const folders = new Map<string, SkillFolder>();
  const nearest = (path: string): string | undefined => {
    const above = folderOf(path);
    if (folders.has(above)) return above;
    return above === "" ? undefined : nearest(above);
  };

  for (const document of files.filter(({ path }) => isSkillFile(path)).sort(outerAndExactFirst)) {
    const folder = folderOf(document.path);
    const outer = nearest(document.path);
    // A references/skill.md with no front matter must not take the files beside it.
    if (outer === folder || (outer !== undefined && !hasFrontMatter(document.bytes))) continue;
    folders.set(folder, { document, place: within(root, folder), files: [] });
  }
  for (const file of files) {
    const folder = nearest(file.path);
    if (folder === undefined || folders.get(folder)!.document === file) continue;
    folders.get(folder)!.files.push({ ...file, path: within(folder, file.path) });
  }
  // The order decides which of two namesakes keeps the name, so it is not left to the zip.
  return [...folders.values()].sort((first, second) => (first.place < second.place ? -1 : 1));
}

function outerAndExactFirst(first: PackedFile, second: PackedFile): number {
  const rank = ({ path }: PackedFile): number =>
    2 * path.length + Number(baseOf(path) !== SKILL_FILE);
  return rank(first) - rank(second);
}

function rootOf(files: readonly PackedFile[]): string {
  const [root = ""] = files[0]?.path.split("/", 1) ?? [];
  return files.every(({ path }) => path.startsWith(`${root}/`)) ? root : "";
}

function within(folder: string, path: string): string {
  return folder === "" ? path : path.slice(folder.length + 1);
}
