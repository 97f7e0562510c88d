import { filePathProblem } from "@cadre/rules";

export interface TreeRow {
  path: string;
  name: string;
  depth: number;
  isFolder: boolean;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its closing slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

const collator = new Intl.Collator("en", { numeric: true });

/** The rows in view, folders first. A folder's path ends with a slash. */
export function treeRows(
  paths: string[],
  isOpen: (folder: string) => boolean,
  parent = "",
): TreeRow[] {
  const depth = parent.split("/").length - 1;
  const children = Map.groupBy(paths, (path) => {
    const slash = path.indexOf("/", parent.length);
    return slash < 0 ? path : path.slice(0, slash + 1);
  });
  const rows = [...children.keys()].map((path) => {
    const isFolder = path.endsWith("/");
    return { path, name: path.slice(parent.length, isFolder ? -1 : undefined), depth, isFolder };
  });
  return rows
    .toSorted((a, b) => Number(b.isFolder) - Number(a.isFolder) || collator.compare(a.name, b.name))
    .flatMap((row) =>
      row.isFolder && isOpen(row.path)
        ? [row, ...treeRows(children.get(row.path)!, isOpen, row.path)]
        : row,
    );
}

/** Letter case does not tell paths apart, as an export may be unpacked on any system. */
export function pathProblem(
  path: string,
  others: { path: string }[],
): "malformed" | "reserved" | "taken" | undefined {
  if (filePathProblem(path)) return /^skill\.md$/i.test(nameOf(path)) ? "reserved" : "malformed";
  const wanted = `${path.toLowerCase()}/`;
  const clashes = (other: string): boolean => other.startsWith(wanted) || wanted.startsWith(other);
  return others.some((other) => clashes(`${other.path.toLowerCase()}/`)) ? "taken" : undefined;
}
