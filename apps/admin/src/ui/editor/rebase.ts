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
  const entries = changedFields(base, values).map((field) => [field, values[field]]);
  return Object.fromEntries(entries);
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
