import { fail, spend } from "../budget.ts";
import type { Arguments, Value } from "../runtime/values.ts";

/** A filter, test, method or function. */
export type Builtin<Input = Value> = (input: Input, args: Arguments) => Value;

export const REQUIRED = undefined;

/** Declares a builtin's parameters in order, each with its default. */
export function takes<Input = Value>(
  parameters: Record<string, Value | typeof REQUIRED>,
  run: (input: Input, ...args: Value[]) => Value,
): Builtin<Input> {
  const names = Object.keys(parameters);
  const defaults = Object.values(parameters);
  return (input, args) => {
    const given = bindArguments(names, args);
    const values = names.map((name, index) => {
      const value = given[index] === undefined ? defaults[index] : given[index];
      return value === undefined ? fail(`The argument "${name}" is needed`) : value;
    });
    return run(input, ...values);
  };
}

export function plain<Input = Value>(run: (input: Input) => Value): Builtin<Input> {
  return takes({}, run);
}

/** Puts the arguments in the order of the names, with gaps for those not given. */
export function bindArguments(
  names: string[],
  { positional, named }: Arguments,
): (Value | undefined)[] {
  spend(1 + names.length * (1 + named.size / 8));
  if (positional.length > names.length) fail("There are too many arguments");
  const values: (Value | undefined)[] = [...positional];
  for (const [name, value] of named) {
    const index = names.indexOf(name);
    if (index < 0) fail(`Unknown argument "${name}"`);
    if (index < positional.length) fail(`The argument "${name}" is given twice`);
    values[index] = value;
  }
  return values;
}

/** A Map, so that a name such as `constructor` finds nothing. */
export function table<Input = Value>(
  entries: Record<string, Builtin<Input>>,
): Map<string, Builtin<Input>> {
  return new Map(Object.entries(entries));
}
