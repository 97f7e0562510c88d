import { Fault } from "./error.ts";

export const LIMITS = {
  /** Of the source, the output and any text in between. */
  characters: 1_000_000,
  tokens: 20_000,
  /** Every list item costs a step to make, so this bounds memory as well as time. */
  steps: 250_000,
  depth: 500,
} as const;

const CHARACTERS_PER_STEP = 16;

// Compiling and rendering are synchronous, so one meter serves every template in turn.
let stepsLeft = 0;
let trail: (number | undefined)[] = [];

export function withinBudget<T>(work: () => T): T {
  stepsLeft = LIMITS.steps;
  trail = [];
  return work();
}

export function spend(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) refuse("The template needs more than", LIMITS.steps, "steps");
}

export function spendOnText(length: number): void {
  spend(length / CHARACTERS_PER_STEP);
}

/** Call it before making a text of this length. */
export function checkLength(length: number): void {
  if (length > LIMITS.characters) refuse("A text is longer than", LIMITS.characters, "characters");
}

/** Goes one level down, into the part of the source at `offset` or into a value. */
export function enter(offset: number | undefined = trail.at(-1)): void {
  if (trail.push(offset) > LIMITS.depth) refuse("Nesting goes deeper than", LIMITS.depth, "levels");
  spend(1);
}

export function leave(): void {
  trail.pop();
}

export function nested<T>(work: () => T, offset?: number): T {
  enter(offset);
  const result = work();
  leave();
  return result;
}

/** Gives undefined where the work meets a wrong or missing value. */
export function tentatively<T>(work: () => T): T | undefined {
  const depth = trail.length;
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "value") throw error;
    trail.length = depth;
    spend(200);
    return undefined;
  }
}

/** Reports a wrong value at the part of the source that is being evaluated. */
export function fail(reason: string): never {
  throw new Fault("value", reason, trail.at(-1));
}

export function refuse(lead: string, limit: number, unit: string): never {
  const figure = String(limit).replaceAll(/\B(?=(\d{3})+$)/g, ",");
  throw new Fault("budget", `${lead} ${figure} ${unit}`, trail.at(-1));
}
