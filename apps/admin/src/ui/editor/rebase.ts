import { sameValue } from "@cadre/rules";

/** Joins two changes to one field, or gives undefined when they cannot both hold. */
type Combine<Value> = (base: Value, mine: Value, theirs: Value) => Value | undefined;

export type Combiners<Values> = { [Field in keyof Values]?: Combine<Values[Field]> };

export function changedFields<Values extends object>(
  base: Values,
  values: Values,
): (keyof Values & string)[] {
  const fields = Object.keys(values) as (keyof Values & string)[];
  return fields.filter((field) => !sameValue(base[field], values[field]));
}

/** Only what differs from the base. */
export function changes<Values extends object>(base: Values, values: Values): Partial<Values> {
  return pick(values, changedFields(base, values));
}

interface Rebased<Values> {
  values: Values;
  /** Both sides changed these. They hold my value. */
  conflicts: (keyof Values & string)[];
}

/** Carries my changes from the version that I started with over to a newer one. */
export function rebase<Values extends object>(
  { base, mine, theirs }: Record<"base" | "mine" | "theirs", Values>,
  combiners: Combiners<Values> = {},
): Rebased<Values> {
  const rebased: Rebased<Values> = { values: { ...theirs }, conflicts: [] };
  for (const field of changedFields(base, mine)) {
    rebased.values[field] = mine[field];
    if (sameValue(theirs[field], base[field]) || sameValue(theirs[field], mine[field])) continue;
    const combined = combiners[field]?.(base[field], mine[field], theirs[field]);
    if (combined === undefined) rebased.conflicts.push(field);
    else rebased.values[field] = combined;
  }
  return rebased;
}

export interface Version<Values> {
  revision: number;
  values: Values;
}

export interface Draft<Values> {
  base: Version<Values>;
  values: Values;
}

export function pick<Values>(values: Values, fields: (keyof Values)[]): Partial<Values> {
  return Object.fromEntries(fields.map((field) => [field, values[field]])) as Partial<Values>;
}

/**
 * Moves a draft onto what the server holds now. While a field conflicts, the draft keeps its old
 * revision and that field's old base, so that the server refuses it and nobody is overwritten.
 */
export function catchUp<Values extends object>(
  draft: Draft<Values>,
  saved: Version<Values>,
  combiners?: Combiners<Values>,
): Draft<Values> & Rebased<Values> {
  const { base } = draft;
  if (saved.revision < base.revision) return { ...draft, conflicts: [] };
  const sides = { base: base.values, mine: draft.values, theirs: saved.values };
  const { values, conflicts } = rebase(sides, combiners);
  if (conflicts.length === 0) return { base: saved, values, conflicts };
  const baseValues = { ...saved.values, ...pick(base.values, conflicts) };
  return { base: { revision: base.revision, values: baseValues }, values, conflicts };
}
