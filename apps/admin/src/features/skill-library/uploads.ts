import type { PickedFile } from "./picked-files.ts";

/** What goes to the server in one request. */
export interface Upload {
  name: string;
  size: number;
  pack: () => Promise<File>;
}

const isZip = ({ path }: PickedFile): boolean => /^[^/]+\.zip$/i.test(path);
const isSkillFile = ({ path }: PickedFile): boolean => /^skill\.md$/i.test(path);
const isLoose = ({ path }: PickedFile): boolean => !path.includes("/");
// A cloned repository's history is no part of its skills, and often outweighs them.
const isHistory = ({ path }: PickedFile): boolean => path.split("/").includes(".git");

/** Loose files go one by one, and all folders in one zip. What lies beside a SKILL.md is its own. */
export function planUploads(picked: PickedFile[]): Upload[] {
  const files = picked.filter((file) => !isHistory(file));
  const unzipped = files.filter((file) => !isZip(file));
  const isOneSkill = unzipped.length > 1 && unzipped.filter(isSkillFile).length === 1;
  const goesAlone = isOneSkill ? isZip : isLoose;
  const together = files.filter((file) => !goesAlone(file));
  const alone = files
    .filter(goesAlone)
    .map(({ path, file }) => ({ name: path, size: file.size, pack: async () => file }));
  return together.length > 0 ? [...alone, bundle(together)] : alone;
}

function bundle(files: PickedFile[]): Upload {
  const tops = [...new Set(files.map(({ path }) => path.split("/")[0]!))];
  return {
    name: tops.length > 3 ? `${tops.slice(0, 3).join(", ")}, …` : tops.join(", "),
    size: files.reduce((sum, { file }) => sum + file.size, 0),
    pack: () => zip(files),
  };
}

async function zip(files: PickedFile[]): Promise<File> {
  const { Zip, ZipPassThrough } = await import("fflate");
  const parts: BlobPart[] = [];
  const archive = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const { path, file } of files) {
    const entry = new ZipPassThrough(path);
    archive.add(entry);
    entry.push(new Uint8Array(await file.arrayBuffer()), true);
  }
  archive.end();
  return new File(parts, "skills.zip");
}
