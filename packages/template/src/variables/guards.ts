import { spend, tentatively } from "../budget.ts";
import { holds } from "../runtime/evaluate.ts";
import { rootScope } from "../runtime/statements.ts";
import type { Expression } from "../syntax/nodes.ts";

/** The names that must have a value if a condition is true, and if it is false. */
export interface Guards {
  ifTrue: string[];
  ifFalse: string[];
}

export const NO_GUARDS: Guards = { ifTrue: [], ifFalse: [] };

/** What is known of names at one point: the template set them, or their absence does no harm. */
export class Known {
  readonly names = new Map<string, "local" | "guarded">();
  private readonly parent: Known | undefined;

  constructor(parent?: Known, guarded: string[] = []) {
    this.parent = parent;
    spend(guarded.length);
    for (const name of guarded) this.names.set(name, parent?.get(name) ?? "guarded");
  }

  get(name: string): "local" | "guarded" | undefined {
    spend(0.25);
    return this.names.get(name) ?? this.parent?.get(name);
  }
}

/** Tries a condition without its one name: the other outcome then proves that the name is there. */
export function guardsOn(name: string, condition: Expression): Guards {
  const outcome = tentatively(() => holds(condition, rootScope({})));
  if (outcome === undefined) return NO_GUARDS;
  return outcome ? { ifTrue: [], ifFalse: [name] } : { ifTrue: [name], ifFalse: [] };
}

export function negated({ ifTrue, ifFalse }: Guards): Guards {
  return { ifTrue: ifFalse, ifFalse: ifTrue };
}

/** The guards of `left and right`. */
export function both(left: Guards, right: Guards): Guards {
  spend(left.ifFalse.length + right.ifFalse.length);
  const ifFalse = [...new Set(left.ifFalse).intersection(new Set(right.ifFalse))];
  return { ifTrue: [...left.ifTrue, ...right.ifTrue], ifFalse };
}
