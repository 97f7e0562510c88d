import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The exports of these files of a Cadre checkout, together, for measuring in this process. */
export async function importFrom<Exports>(cadreDir: string, files: string[]): Promise<Exports> {
  const modules = files.map((file) => import(pathToFileURL(join(cadreDir, file)).href));
  return Object.assign({}, ...(await Promise.all(modules))) as Exports;
}
