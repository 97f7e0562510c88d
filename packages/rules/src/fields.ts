// The three-way merge of plain fields, which every shareable kind saves through.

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

/** The order of keys counts, as it does for the properties of a schema. */
export function sameValue(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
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
    if (yours === undefined || sameValue(yours, theirs) || sameValue(yours, base[field])) continue;
    if (sameValue(theirs, base[field])) merge.changes[field] = yours;
    else merge.conflicts.push({ field, yours, theirs });
  }
  return merge;
}
