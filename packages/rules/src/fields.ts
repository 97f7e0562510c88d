// The three-way merge of plain fields, which every shareable kind saves through.
import equal from "fast-deep-equal";

export interface Conflict {
  field: string;
  yours: unknown;
  theirs: unknown;
}

export interface Merge<Fields> {
  /** Only the fields whose value becomes different. */
  changes: Partial<Fields>;
  conflicts: Conflict[];
}

/** `base` is what the editor started from; pass `latest` again to let the patch win. */
export function mergeFields<Fields extends object>(
  latest: Fields,
  base: Fields,
  patch: Partial<Fields>,
): Merge<Fields> {
  const merge: Merge<Fields> = { changes: {}, conflicts: [] };
  for (const field of Object.keys(patch) as (keyof Fields & string)[]) {
    const yours = patch[field];
    const theirs = latest[field];
    if (yours === undefined || equal(yours, theirs) || equal(yours, base[field])) continue;
    if (equal(theirs, base[field])) merge.changes[field] = yours;
    else merge.conflicts.push({ field, yours, theirs });
  }
  return merge;
}
