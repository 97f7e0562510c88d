import { spend } from "../budget.ts";
import type { Capture, Macro } from "../syntax/nodes.ts";
import { fromData, type Value } from "./values.ts";

export interface Environment {
  values: Record<string, unknown>;
  /** Evaluates the two kinds of expression that hold statements. */
  evaluateBlock(node: Capture | Macro<"Caller">, scope: Scope): Value;
}

export class Scope {
  readonly environment: Environment;
  private readonly parent: Scope | undefined;
  private readonly names = new Map<string, Value>();

  constructor(environment: Environment, parent?: Scope) {
    this.environment = environment;
    this.parent = parent;
  }

  child(): Scope {
    spend(1);
    return new Scope(this.environment, this);
  }

  get(name: string): Value | undefined {
    const value = this.names.get(name);
    if (value !== undefined) return value;
    spend(0.25);
    return this.parent ? this.parent.get(name) : this.readInput(name);
  }

  set(name: string, value: Value): void {
    this.names.set(name, value);
  }

  private readInput(name: string): Value | undefined {
    const { values } = this.environment;
    if (!Object.hasOwn(values, name) || values[name] === undefined) return undefined;
    const value = fromData(values[name]);
    this.set(name, value);
    return value;
  }
}
