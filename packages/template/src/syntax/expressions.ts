import { nested } from "../budget.ts";
import { FILTERS } from "../builtins/filters.ts";
import { TESTS } from "../builtins/tests.ts";
import { clip, Fault } from "../error.ts";
import { float } from "../runtime/values.ts";
import { splitSignature } from "./nodes.ts";
import type { Comparison, Expression, Filter, Signature } from "./nodes.ts";
import { NunjucksParser, type Token } from "./nunjucks.ts";

const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
/** From the loosest to the tightest. nunjucks gives each its own level, so `a * b // c` differs. */
const BINARY_LEVELS = [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]];
const LITERALS = ["string", "int", "float", "boolean", "none"];
const WORDS_AFTER_A_TEST = ["and", "or", "if", "else", "is", "in", "not"];
/** The filters that take another builtin's name, and in which argument. */
const NAMING_FILTERS = new Map([
  ["map", { index: 1, kind: "filter", builtins: FILTERS }],
  ["select", { index: 1, kind: "test", builtins: TESTS }],
  ["reject", { index: 1, kind: "test", builtins: TESTS }],
  ["selectattr", { index: 2, kind: "test", builtins: TESTS }],
  ["rejectattr", { index: 2, kind: "test", builtins: TESTS }],
]);

/** nunjucks's expressions, corrected where Jinja2 reads them differently. */
export class ExpressionParser extends NunjucksParser {
  override error(message: string, _lineno?: number, offset = this.peekToken()?.colno): Fault {
    const reason = message.replace(/^\w+: /, "");
    return new Fault("syntax", reason.charAt(0).toUpperCase() + reason.slice(1), offset);
  }

  protected expected(what: string, token: Token = this.peekToken()): Fault {
    return new Fault("syntax", `Expected ${what} but found "${clip(token.value)}"`, token.colno);
  }

  protected deeper<T>(parse: () => T): T {
    return nested(parse, this.peekToken().colno);
  }

  override parseInlineIf(): Expression {
    const body = this.parseOr();
    if (!this.skipSymbol("if")) return body;
    const cond = this.parseOr();
    const else_ = this.skipSymbol("else") ? this.deeper(() => this.parseInlineIf()) : null;
    return { typename: "InlineIf", colno: body.colno, cond, body, else_ };
  }

  override parseNot(): Expression {
    return this.peekToken().value === "not" ? this.deeper(() => super.parseNot()) : this.parseIn();
  }

  override parseIn(): Expression {
    const left = this.parseBinary(0);
    const { colno } = this.peekToken();
    const comparisons: Comparison[] = [];
    for (let operator; (operator = this.skipComparison());) {
      comparisons.push({ operator, right: this.parseBinary(0) });
    }
    return comparisons.length > 0 ? { typename: "Compare", colno, left, comparisons } : left;
  }

  private skipComparison(): string | undefined {
    if (this.skipSymbol("in")) return "in";
    if (!this.skipSymbol("not")) return this.skipOperator(COMPARISONS)?.value;
    if (!this.skipSymbol("in")) throw this.expected('"in"');
    return "not in";
  }

  private skipOperator(operators: string[]): Token | undefined {
    const { type, value } = this.peekToken();
    return type === "operator" && operators.includes(value) ? this.nextToken() : undefined;
  }

  private parseBinary(level: number): Expression {
    const operators = BINARY_LEVELS[level];
    if (!operators) return this.parseUnary();
    let left = this.parseBinary(level + 1);
    for (let token; (token = this.skipOperator(operators));) {
      const right = this.parseBinary(level + 1);
      left = { typename: "Binary", colno: token.colno, operator: token.value, left, right };
    }
    return left;
  }

  override parseUnary(noFilters?: boolean): Expression {
    return this.deeper(() => super.parseUnary(noFilters));
  }

  override parsePrimary(noPostfix?: boolean): Expression {
    const { type, value } = this.peekToken();
    const node = super.parsePrimary(true);
    if (type === "float" && node.typename === "Literal") node.value = float(Number(value));
    return noPostfix ? node : this.parsePostfix(node);
  }

  override parseAggregate(): Expression {
    const opener = this.peekToken();
    const node = this.deeper(() => super.parseAggregate());
    if (!node) throw this.expected("a value", opener);
    if (node.typename !== "Group") return node;
    const isTuple = opener.hadTrailingComma || node.children.length !== 1;
    return isTuple ? { typename: "Tuple", colno: node.colno, children: node.children } : node;
  }

  override parsePostfix(start: Expression): Expression {
    for (let node = start; ;) {
      const { type, colno } = this.peekToken();
      if (type === "left-paren") {
        node = { typename: "FunCall", colno, name: node, args: this.parseSignature() };
      } else if (this.skip("left-bracket")) node = this.parseSubscript(node);
      else if (this.skipOperator(["."])) node = this.parseAttribute(node);
      else return node;
    }
  }

  private parseAttribute(target: Expression): Expression {
    const { type, value, colno } = this.peekToken();
    if (!this.skip("symbol") && !this.skip("int")) throw this.expected("a name");
    const val: Expression = { typename: "Literal", colno, value: type === "int" ? +value : value };
    return { typename: "LookupVal", colno: target.colno, target, val };
  }

  private parseSubscript(target: Expression): Expression {
    const bounds: (Expression | null)[] = [];
    do {
      const isOmitted = ["colon", "right-bracket"].includes(this.peekToken().type);
      bounds.push(isOmitted ? null : this.parseExpression());
    } while (bounds.length < 3 && this.skip("colon"));
    const [val] = bounds;
    if (bounds.length === 1 && !val) throw this.expected("a value");
    if (!this.skip("right-bracket")) throw this.expected('"]"');
    if (bounds.length === 1 && val)
      return { typename: "LookupVal", colno: target.colno, target, val };
    return { typename: "Slice", colno: target.colno, target, bounds };
  }

  override parseSignature(tolerant?: boolean, noParens?: boolean): Signature {
    const signature = this.deeper(() => super.parseSignature(tolerant, noParens));
    const [, keywords] = splitSignature(signature ?? { children: [] });
    for (const { key } of keywords) this.checkName(key);
    return signature;
  }

  protected checkName(node: Expression): void {
    if (node.typename !== "Symbol") throw new Fault("syntax", "Expected a name", node.colno);
  }

  /** Filters and tests bind alike in Jinja2: `a + b is odd` tests `b`. */
  override parseFilter(start: Expression): Expression {
    for (let node = start; ;) {
      if (this.skipSymbol("is")) node = this.parseTest(node);
      else if (this.skip("pipe")) node = this.parseOneFilter(node);
      else return node;
    }
  }

  private parseOneFilter(input: Expression): Filter {
    const { type, value, colno } = this.peekToken();
    // `months|6` is short for `months|default(6)`.
    const isDefault = LITERALS.includes(type) || ["-", "[", "{"].includes(value);
    const name = isDefault ? filterNamed("default", colno) : this.parseFilterName();
    const args = isDefault ? [this.parseUnary(true)] : this.parseFilterArgs();
    const children = [input, ...args];
    checkNamedBuiltin(name.value, children);
    return { typename: "Filter", colno, name, args: { children } };
  }

  override parseFilterName(): Filter["name"] {
    const { value, colno } = this.peekToken();
    if (!this.skip("symbol")) throw this.expected("a filter");
    return filterNamed(value, colno);
  }

  override parseFilterArgs(): Signature["children"] {
    return this.parseSignature(true)?.children ?? [];
  }

  private parseTest(input: Expression): Expression {
    const isNegated = this.skipSymbol("not");
    const token = this.nextToken();
    const { value: name, colno } = token;
    if (!["symbol", "boolean", "none"].includes(token.type)) throw this.expected("a test", token);
    const run = TESTS.get(name);
    if (!run) throw new Fault("syntax", `Unknown test "${name}"`, colno);
    const args = { children: [input, ...this.parseTestArgs()] };
    const test: Expression = { typename: "Test", colno, name, run, args };
    return isNegated ? { typename: "Not", colno, target: test } : test;
  }

  private parseTestArgs(): Signature["children"] {
    const { type, value } = this.peekToken();
    const isName = type === "symbol" && !WORDS_AFTER_A_TEST.includes(value);
    const isBare = isName || LITERALS.includes(type) || value === "[" || value === "{";
    return isBare ? [this.parsePrimary()] : this.parseFilterArgs();
  }
}

function filterNamed(value: string, colno: number): Filter["name"] {
  const run = FILTERS.get(value);
  if (run) return { typename: "Symbol", colno, value, run };
  throw new Fault(
    "syntax",
    `Unknown filter "${value}" (to give a default text, put it in quotes)`,
    colno,
  );
}

function checkNamedBuiltin(filter: string, args: Signature["children"]): void {
  const naming = NAMING_FILTERS.get(filter);
  const name = naming && args[naming.index];
  if (!naming || name?.typename !== "Literal" || typeof name.value !== "string") return;
  if (naming.builtins.has(name.value)) return;
  throw new Fault("syntax", `Unknown ${naming.kind} "${clip(name.value)}"`, name.colno);
}
