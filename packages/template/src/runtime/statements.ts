import { enter, fail, leave, spend } from "../budget.ts";
import { bindArguments } from "../builtins/signature.ts";
import { splitSignature } from "../syntax/nodes.ts";
import type { Body, Capture, Expression, For, Macro, Name, Statement } from "../syntax/nodes.ts";
import { evaluate, holds } from "./evaluate.ts";
import { print } from "./print.ts";
import { Scope } from "./scope.ts";
import { concat } from "./text.ts";
import {
  asItems,
  Callable,
  keyIn,
  Loop,
  mismatch,
  Missing,
  Namespace,
  type Value,
} from "./values.ts";

export function renderRoot(root: Body, values: Record<string, unknown>): string {
  return render(root, rootScope(values));
}

export function rootScope(values: Record<string, unknown>): Scope {
  return new Scope({ values, evaluateBlock });
}

function evaluateBlock(node: Capture | Macro<"Caller">, scope: Scope): Value {
  return node.typename === "Capture" ? render(node.body, scope.child()) : defineMacro(node, scope);
}

function render(body: Body | null, scope: Scope): string {
  let output = "";
  for (const statement of body?.children ?? []) {
    enter(statement.colno);
    output = concat(output, execute(statement, scope));
    leave();
  }
  return output;
}

function execute(node: Statement, scope: Scope): string {
  switch (node.typename) {
    case "Output":
      return print(evaluate(node.children[0], scope));
    case "If":
      return render(holds(node.cond, scope) ? node.body : node.else_, scope);
    case "For":
      return renderLoop(node, scope);
    case "With": {
      const inner = scope.child();
      for (const { key, value } of node.bindings) inner.set(key.value, evaluate(value, scope));
      return render(node.body, inner);
    }
    case "Set":
      assign(node.target, evaluate(node.value, scope), scope);
      return "";
    case "Macro":
      scope.set(node.name.value, defineMacro(node, scope));
      return "";
  }
}

function renderLoop({ name, arr, filter, body, else_ }: For, scope: Scope): string {
  const scopeFor = (item: Value): Scope => {
    const inner = scope.child();
    assign(name, item, inner);
    return inner;
  };
  const all = asItems(evaluate(arr, scope));
  const loop = new Loop(filter ? all.filter((item) => holds(filter, scopeFor(item))) : all);
  if (loop.items.length === 0) return render(else_, scope.child());
  let output = "";
  for (; loop.index < loop.items.length; loop.index++) {
    const inner = scopeFor(loop.items[loop.index]!);
    inner.set("loop", loop);
    output = concat(output, render(body, inner));
  }
  return output;
}

function assign(target: Expression, value: Value, scope: Scope): void {
  spend(1);
  if (target.typename === "Symbol") {
    scope.set(target.value, value);
  } else if (target.typename === "LookupVal") {
    const owner = evaluate(target.target, scope);
    if (!(owner instanceof Namespace)) mismatch("a namespace", owner);
    owner.fields.set(keyIn(owner.fields, evaluate(target.val, scope)), value);
  } else if (target.typename === "Array" || target.typename === "Tuple") {
    const items = asItems(value);
    const wanted = target.children.length;
    if (items.length !== wanted)
      fail(`Expected ${wanted} values to unpack but got ${items.length}`);
    target.children.forEach((child, index) => assign(child, items[index]!, scope));
  }
}

function defineMacro({ args: signature, body }: Macro<string>, scope: Scope): Callable {
  const [plain, withDefaults] = splitSignature(signature);
  const parameters = [...(plain as Name[]), ...withDefaults.map((pair) => pair.key)];
  const names = [...parameters.map((parameter) => parameter.value), "caller"];
  spend(names.length);
  return new Callable((args) => {
    if (args.positional.length > parameters.length) fail("There are too many arguments");
    const inner = scope.child();
    const given = bindArguments(names, args);
    names.forEach((name, index) => {
      const fallback = withDefaults[index - plain.length]?.value;
      const value = given[index];
      if (value !== undefined) inner.set(name, value);
      else inner.set(name, fallback ? evaluate(fallback, inner) : new Missing(name));
    });
    return render(body, inner);
  });
}
