import { enter, fail, leave, spend } from "../budget.ts";
import { applyFilter, isDefaultFilter } from "../builtins/filters.ts";
import { FUNCTIONS } from "../builtins/functions.ts";
import { callMethod } from "../builtins/methods.ts";
import { clip } from "../error.ts";
import type { Call, Comparison, Expression, Filter, Lookup, Signature } from "../syntax/nodes.ts";
import { lookUp, slice } from "./access.ts";
import { COMPARISONS } from "./compare.ts";
import { mapNumber, operate } from "./operators.ts";
import { print } from "./print.ts";
import type { Scope } from "./scope.ts";
import { Callable, isTruthy, keyIn, mismatch, Missing, tuple } from "./values.ts";
import type { Arguments, Dict, Value } from "./values.ts";

const NO_NAMED: Arguments["named"] = new Map();

export function holds(condition: Expression, scope: Scope): boolean {
  return isTruthy(evaluate(condition, scope, true));
}

/** In a condition, a filter takes a missing value as empty: `if items|length` is false. */
export function evaluate(node: Expression, scope: Scope, inCondition = false): Value {
  enter(node.colno);
  const value = visit(node, scope, inCondition);
  leave();
  return value;
}

function visit(node: Expression, scope: Scope, inCondition: boolean): Value {
  switch (node.typename) {
    case "TemplateData":
    case "Literal":
      return node.value;
    case "Symbol": {
      const value = scope.get(node.value);
      return value === undefined ? new Missing(node.value, node.colno) : value;
    }
    case "LookupVal":
      return evaluateLookup(node, scope);
    case "Filter":
      return evaluateFilter(node, scope, inCondition);
    case "Test": {
      const input = evaluate(node.args.children[0] as Expression, scope, inCondition);
      return node.run(input, evaluateArguments(node.args, scope, 1));
    }
    case "FunCall":
      return evaluateCall(node, scope);
    case "Group":
      return evaluate(node.children[0], scope, inCondition);
    case "Array":
    case "Tuple": {
      const items = node.children.map((child) => evaluate(child, scope));
      return node.typename === "Tuple" ? tuple(items) : items;
    }
    case "Dict": {
      const dict: Dict = new Map();
      for (const { key, value } of node.children) {
        dict.set(keyIn(dict, evaluate(key, scope)), evaluate(value, scope));
      }
      return dict;
    }
    case "Slice": {
      const target = evaluate(node.target, scope);
      return slice(
        target,
        node.bounds.map((bound) => bound && evaluate(bound, scope)),
      );
    }
    case "InlineIf": {
      const chosen = holds(node.cond, scope) ? node.body : node.else_;
      return chosen ? evaluate(chosen, scope, inCondition) : "";
    }
    case "And":
    case "Or": {
      const left = evaluate(node.left, scope, inCondition);
      const isDecided = isTruthy(left) === (node.typename === "Or");
      return isDecided ? left : evaluate(node.right, scope, inCondition);
    }
    case "Not":
      return !isTruthy(evaluate(node.target, scope, inCondition));
    case "Neg":
    case "Pos": {
      const sign = node.typename === "Neg" ? -1 : 1;
      return mapNumber(evaluate(node.target, scope), (number) => sign * number);
    }
    case "Binary":
      return operate(node.operator, evaluate(node.left, scope), evaluate(node.right, scope));
    case "Compare":
      return compare(evaluate(node.left, scope, inCondition), node.comparisons, scope, inCondition);
    case "Capture":
    case "Caller":
      return scope.environment.evaluateBlock(node, scope);
  }
}

function compare(first: Value, chain: Comparison[], scope: Scope, inCondition: boolean): boolean {
  let left = first;
  for (const { operator, right } of chain) {
    const value = evaluate(right, scope, inCondition);
    if (!COMPARISONS[operator]!(left, value)) return false;
    left = value;
  }
  return true;
}

function evaluateLookup(node: Lookup, scope: Scope): Value {
  const target = evaluate(node.target, scope);
  const key = evaluate(node.val, scope);
  const value = lookUp(target, key);
  if (value !== undefined) return value;
  if (key instanceof Missing) return key;
  const owner = target instanceof Missing ? target.name : pathOf(node.target);
  return new Missing(owner + pathStep(key), node.colno);
}

/** How the author wrote a value, as far as that is a plain path such as `user.tags[0]`. */
function pathOf(node: Expression): string {
  if (node.typename === "Symbol") return node.value;
  if (node.typename !== "LookupVal") return "(…)";
  return pathOf(node.target) + (node.val.typename === "Literal" ? pathStep(node.val.value) : "[…]");
}

function pathStep(key: Value): string {
  spend(3);
  return typeof key === "string" ? `.${clip(key)}` : `[${clip(print(key))}]`;
}

function evaluateFilter({ name, args }: Filter, scope: Scope, inCondition: boolean): Value {
  const input = evaluate(args.children[0] as Expression, scope, inCondition);
  const isEmptied = inCondition && input instanceof Missing && !isDefaultFilter(name.run);
  return applyFilter(name.run, isEmptied ? "" : input, evaluateArguments(args, scope, 1));
}

function evaluateCall({ name: callee, args }: Call, scope: Scope): Value {
  if (callee.typename === "LookupVal" && callee.val.typename === "Literal") {
    const owner = evaluate(callee.target, scope);
    return callMethod(owner, print(callee.val.value), evaluateArguments(args, scope));
  }
  const macro = evaluate(callee, scope);
  if (macro instanceof Callable) return macro.call(evaluateArguments(args, scope));
  // Functions are found only when called, so that `range` and `namespace` can name parameters too.
  const builtin = callee.typename === "Symbol" && FUNCTIONS.get(callee.value);
  return builtin ? builtin(null, evaluateArguments(args, scope)) : mismatch("a macro", macro);
}

function evaluateArguments({ children }: Signature, scope: Scope, from = 0): Arguments {
  const args: Arguments = { positional: [], named: NO_NAMED };
  for (let index = from; index < children.length; index++) {
    const child = children[index]!;
    if (child.typename !== "KeywordArgs") {
      args.positional.push(evaluate(child, scope));
      continue;
    }
    args.named = new Map(
      child.children.map((pair) => [pair.key.value, evaluate(pair.value, scope)]),
    );
    if (args.named.size < child.children.length) fail("An argument is given twice");
  }
  return args;
}
