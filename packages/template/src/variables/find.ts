import { nested } from "../budget.ts";
import { isDefaultFilter } from "../builtins/filters.ts";
import { FUNCTIONS } from "../builtins/functions.ts";
import { TOLERANT_TESTS } from "../builtins/tests.ts";
import { Fault } from "../error.ts";
import { splitSignature } from "../syntax/nodes.ts";
import type {
  Body,
  Call,
  Expression,
  Filter,
  If,
  Macro,
  Name,
  Signature,
  Statement,
} from "../syntax/nodes.ts";
import { both, type Guards, guardsOn, Known, negated, NO_GUARDS } from "./guards.ts";

export interface TemplateVariable {
  name: string;
  /** False when every use has a default or is guarded. */
  required: boolean;
}

/** What a missing value does where it is used. In a condition it is also let into filters. */
type Place = "required" | "optional" | "condition";

const ORDERINGS = ["<", "<=", ">", ">="];
/** Also refuses calls of what the template does not define. */
export function findVariables(root: Body): TemplateVariable[] {
  return new Finder().run(root);
}

class Finder {
  private readonly found = new Map<string, { offset: number; required: boolean }>();
  /** Every name met so far, local or not, in the order visited. */
  private readonly mentions: string[] = [];
  /** A macro sees what is set after its definition, so its body is read last. */
  private readonly macros: [Macro<string>, Known][] = [];

  run(root: Body): TemplateVariable[] {
    this.body(root, new Known());
    for (const [macro, known] of this.macros) this.macro(macro, new Known(known));
    return [...this.found]
      .sort(([, left], [, right]) => left.offset - right.offset)
      .map(([name, { required }]) => ({ name, required }));
  }

  private body(body: Body | null, known: Known): Known {
    for (const node of body?.children ?? []) nested(() => this.statement(node, known), node.colno);
    return known;
  }

  private statement(node: Statement, known: Known): void {
    switch (node.typename) {
      case "Output":
        return this.require(node.children, known);
      case "If":
        return this.branches(node, known);
      case "For": {
        this.require([node.arr], known);
        const inner = new Known(known);
        this.bind(node.name, inner);
        const guards = node.filter ? this.visit(node.filter, inner, "condition") : NO_GUARDS;
        inner.names.set("loop", "local");
        this.body(node.body, new Known(inner, guards.ifTrue));
        this.body(node.else_, new Known(known));
        return;
      }
      case "With": {
        const inner = new Known(known);
        for (const { key, value } of node.bindings) {
          this.require([value], known);
          this.bind(key, inner);
        }
        this.body(node.body, inner);
        return;
      }
      case "Set":
        this.require([node.value], known);
        return this.bind(node.target, known);
      case "Macro":
        this.macros.push([node, known]);
        return this.bind(node.name, known);
    }
  }

  private branches({ cond, body, else_ }: If, known: Known): void {
    const { ifTrue, ifFalse } = this.visit(cond, known, "condition");
    const yes = this.body(body, new Known(known, ifTrue)).names;
    const no = this.body(else_, new Known(known, ifFalse)).names;
    const tested = new Set([...ifTrue, ...ifFalse]);
    for (const name of [...yes.keys(), ...no.keys()]) {
      if (known.get(name) === "local") continue;
      if (yes.get(name) === "local" && no.get(name) === "local") known.names.set(name, "local");
      // A name that only one branch sets may never be needed from outside.
      else if ((yes.has(name) && no.has(name)) || !tested.has(name))
        known.names.set(name, "guarded");
    }
  }

  private macro({ args, body }: Macro<string>, known: Known): void {
    const [plain, withDefaults] = splitSignature(args);
    for (const parameter of plain) {
      if (parameter.typename !== "Symbol")
        throw new Fault("syntax", "Expected a name", parameter.colno);
      this.bind(parameter, known);
    }
    for (const { key, value } of withDefaults) {
      this.require([value], known);
      this.bind(key, known);
    }
    known.names.set("caller", "local");
    this.body(body, known);
  }

  private bind(target: Expression, known: Known): void {
    if (target.typename === "Symbol") known.names.set(target.value, "local");
    else if (target.typename === "LookupVal") this.require([target.target], known);
    else if (target.typename === "Array" || target.typename === "Tuple") {
      for (const child of target.children) this.bind(child, known);
    }
  }

  private require(nodes: (Expression | null)[], known: Known): void {
    for (const node of nodes) if (node) this.visit(node, known, "required");
  }

  private visit(node: Expression, known: Known, place: Place): Guards {
    return nested(() => this.logic(node, known, place), node.colno);
  }

  private logic(node: Expression, known: Known, place: Place): Guards {
    switch (node.typename) {
      case "Group":
        return this.visit(node.children[0], known, place);
      case "Not":
        return negated(this.visit(node.target, known, tolerant(place)));
      case "And": {
        const left = this.visit(node.left, known, place);
        const right = this.visit(node.right, new Known(known, left.ifTrue), place);
        return both(left, right);
      }
      case "Or": {
        const left = this.visit(node.left, known, tolerant(place));
        const right = this.visit(node.right, new Known(known, left.ifFalse), place);
        return negated(both(negated(left), negated(right)));
      }
      default: {
        const before = this.mentions.length;
        this.operands(node, known, place);
        const isAboutOneName = place !== "required" && this.mentions.length === before + 1;
        return isAboutOneName ? guardsOn(this.mentions[before]!, node) : NO_GUARDS;
      }
    }
  }

  private operands(node: Expression, known: Known, place: Place): void {
    switch (node.typename) {
      case "Symbol":
        return this.use(node, known, place);
      case "LookupVal":
        for (const part of [node.target, node.val]) this.visit(part, known, unconditional(place));
        return;
      case "Filter":
        return this.filter(node, known, place);
      case "Test": {
        const [input, ...args] = argumentsOf(node.args);
        this.visit(input!, known, TOLERANT_TESTS.has(node.name) ? tolerant(place) : "required");
        return this.require(args, known);
      }
      case "Compare": {
        const isOrdering = node.comparisons.some(({ operator }) => ORDERINGS.includes(operator));
        for (const operand of [node.left, ...node.comparisons.map(({ right }) => right)]) {
          const isFiltered = place === "condition" && ungrouped(operand).typename === "Filter";
          this.visit(operand, known, isOrdering && !isFiltered ? "required" : tolerant(place));
        }
        return;
      }
      case "InlineIf": {
        const { ifTrue, ifFalse } = this.visit(node.cond, known, "condition");
        this.visit(node.body, new Known(known, ifTrue), place);
        if (node.else_) this.visit(node.else_, new Known(known, ifFalse), place);
        return;
      }
      case "FunCall":
        return this.call(node, known);
      case "Capture":
        return void this.body(node.body, new Known(known));
      case "Caller":
        return this.macro(node, new Known(known));
      case "Array":
      case "Tuple":
        return this.require(node.children, known);
      case "Dict":
        return this.require(
          node.children.flatMap(({ key, value }) => [key, value]),
          known,
        );
      case "Slice":
        return this.require([node.target, ...node.bounds], known);
      case "Binary":
        return this.require([node.left, node.right], known);
      case "Neg":
      case "Pos":
        return this.require([node.target], known);
    }
  }

  private filter({ name, args }: Filter, known: Known, place: Place): void {
    const [input, ...rest] = argumentsOf(args);
    if (isDefaultFilter(name.run)) {
      this.visit(input!, known, tolerant(place));
      for (const argument of rest) this.visit(argument, known, unconditional(place));
    } else {
      this.visit(input!, known, place === "condition" ? place : "required");
      this.require(rest, known);
    }
  }

  private call({ name: callee, args }: Call, known: Known): void {
    if (callee.typename !== "Symbol") this.require([callee], known);
    else if (known.get(callee.value)) this.mentions.push(callee.value);
    else if (!FUNCTIONS.has(callee.value)) {
      throw new Fault("syntax", `Unknown function "${callee.value}"`, callee.colno);
    }
    this.require(argumentsOf(args), known);
  }

  private use({ value: name, colno }: Name, known: Known, place: Place): void {
    this.mentions.push(name);
    const state = known.get(name);
    if (state === "local") return;
    const earlier = this.found.get(name);
    this.found.set(name, {
      offset: Math.min(colno, earlier?.offset ?? colno),
      required: (place === "required" && !state) || (earlier?.required ?? false),
    });
  }
}

function tolerant(place: Place): Place {
  return place === "required" ? "optional" : place;
}

function unconditional(place: Place): Place {
  return place === "condition" ? "optional" : place;
}

function argumentsOf(signature: Signature): Expression[] {
  const [positional, named] = splitSignature(signature);
  return [...positional, ...named.map((pair) => pair.value)];
}

function ungrouped(node: Expression): Expression {
  return node.typename === "Group" ? node.children[0] : node;
}
