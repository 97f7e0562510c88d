import { ChevronDown, ChevronRight, File } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { printSize } from "../../lib/file-size.ts";
import { useTexts } from "../../lib/texts.ts";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { byPath } from "../../ui/shareable/file-diff.ts";
import { folderOf, type TreeRow, treeRows } from "./file-paths.ts";
import { fileTexts } from "./file-texts.ts";
import { type BundledFile, isUnsaved } from "./files.ts";
import classes from "./skills.module.css";

const rowHeight = 28;
const mostHeight = 8.5 * rowHeight;
const rowsDrawn = 30;

interface FileTreeProps {
  files: BundledFile[];
  /** Whether folders start out open. */
  unfolded: boolean;
  /** The path of a file or a folder. */
  selected: string;
  onSelect: (path: string) => void;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

/** One stop for Tab, walked with the arrow keys. Only the rows near the view are drawn. */
export function FileTree({ files, unfolded, selected, onSelect }: FileTreeProps): ReactNode {
  const t = useTexts(fileTexts);
  const labels = useTexts(fieldNames);
  const id = useId();
  const [opened, setOpened] = useState(new Map<string, boolean>());
  const [scrolledRows, setScrolledRows] = useState(0);

  const holdsSelection = (folder: string): boolean =>
    selected !== folder && selected.startsWith(folder);
  const isOpen = (folder: string): boolean =>
    holdsSelection(folder) || (opened.get(folder) ?? unfolded);
  const known = byPath(files);
  const rows = treeRows([...known.keys()], isOpen);
  const current = rows.findIndex(({ path }) => path === selected);
  const first = Math.max(0, Math.min(scrolledRows - 10, rows.length - rowsDrawn));

  /** A folder that opened to show the selection stays open when the selection leaves. */
  function select({ path }: TreeRow, open?: boolean): void {
    const next = new Map(opened);
    for (const row of rows) if (row.isFolder && holdsSelection(row.path)) next.set(row.path, true);
    if (open !== undefined) next.set(path, open);
    setOpened(next);
    onSelect(path);
  }

  const toggle = (row: TreeRow): void => select(row, row.isFolder ? !isOpen(row.path) : undefined);

  function walk(event: KeyboardEvent): void {
    const row = rows[current];
    const go = (to: TreeRow | undefined): void => to && select(to);
    const parent = folderOf(selected.slice(0, -1));
    const moves: Record<string, () => void> = {
      ArrowDown: () => go(rows[current + 1]),
      ArrowUp: () => go(rows[current - 1]),
      Home: () => go(rows[0]),
      End: () => go(rows.at(-1)),
      ArrowRight: () => row?.isFolder && (isOpen(row.path) ? go(rows[current + 1]) : toggle(row)),
      ArrowLeft: () =>
        row?.isFolder && isOpen(row.path)
          ? toggle(row)
          : go(rows.find(({ path }) => path === parent)),
      Enter: () => row && toggle(row),
    };
    if (!moves[event.key]) return;
    event.preventDefault();
    moves[event.key]!();
  }

  function draw(row: TreeRow, index: number): ReactNode {
    if (index !== current && (index < first || index >= first + rowsDrawn)) return null;
    const file = known.get(row.path);
    const Chevron = isOpen(row.path) ? ChevronDown : ChevronRight;
    return (
      <div
        key={row.path}
        id={`${id}-${index}`}
        ref={index === current ? reveal : undefined}
        role="treeitem"
        aria-level={row.depth + 1}
        aria-selected={index === current}
        aria-expanded={row.isFolder ? isOpen(row.path) : undefined}
        className={classes.treeRow}
        style={{ top: index * rowHeight, height: rowHeight, paddingLeft: 12 + row.depth * 16 }}
        onClick={() => toggle(row)}
      >
        {file ? <File size={14} /> : <Chevron size={14} />}
        <span>{row.name}</span>
        {file && <small>{isUnsaved(file) ? t.unsaved : printSize(file.size)}</small>}
      </div>
    );
  }

  return (
    <div
      role="tree"
      tabIndex={0}
      aria-label={labels.files}
      aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
      className={classes.tree}
      style={{ maxHeight: mostHeight }}
      onKeyDown={walk}
      onScroll={(event) => setScrolledRows(Math.floor(event.currentTarget.scrollTop / rowHeight))}
    >
      <div style={{ height: rows.length * rowHeight }}>{rows.map(draw)}</div>
    </div>
  );
}
