import { clip, Fault } from "../error.ts";
import { ExpressionParser } from "./expressions.ts";
import { tokenise } from "./lexer.ts";
import { splitSignature } from "./nodes.ts";
import type { Body, Capture, Expression, For, If, Macro, Statement } from "./nodes.ts";
import type { Token } from "./nunjucks.ts";

const TAGS = ["if", "for", "set", "with", "macro", "call", "filter"];
const TAGS_FOR_OTHER_FILES = ["include", "import", "from", "extends", "block"];
/** nunjucks measures these to find a `-`, which the lexer has already applied. */
const DELIMITERS = { VARIABLE_START: "{{", VARIABLE_END: "}}" };

export function parse(source: string): Body {
  return new StatementParser(tokenise(source).reverse()).parseAsRoot();
}

/** nunjucks's statements, narrowed to those that need no loader and widened to Jinja2's forms. */
class StatementParser extends ExpressionParser {
  /** The next token is the last. */
  private readonly unread: Token[];
  private readonly openTags: Token[] = [];

  constructor(unread: Token[]) {
    super({ nextToken: () => unread.pop() ?? null, tags: DELIMITERS });
    this.unread = unread;
  }

  override parseStatement(): Statement | null {
    const tag = this.peekToken();
    if (tag.type !== "symbol") throw this.expected("a tag's name");
    if (this.breakOnBlocks?.includes(tag.value)) return null;
    if (!TAGS.includes(tag.value)) throw this.misplaced(tag);
    this.openTags.push(tag);
    const node = this.deeper(() =>
      tag.value === "with" ? this.parseWith() : super.parseStatement(),
    );
    this.openTags.pop();
    return node;
  }

  private misplaced({ value, colno }: Token): Fault {
    if (TAGS_FOR_OTHER_FILES.includes(value)) {
      return new Fault("syntax", `"${value}" is not supported: a template stands alone`, colno);
    }
    const open = this.openTags.at(-1)?.value;
    if (open && /^(?:end|el)/.test(value)) return this.expected(`"end${open}"`);
    return new Fault("syntax", `Unexpected tag "${clip(value)}"`, colno);
  }

  override parseUntilBlocks(...names: string[]): Body {
    const body = super.parseUntilBlocks(...names);
    if (this.peekToken()) return body;
    const { value, colno } = this.openTags.at(-1)!;
    throw new Fault("syntax", `"${value}" is never closed with "end${value}"`, colno);
  }

  override advanceAfterBlockEnd(name?: string): Token {
    // Without a name, the tag's own word is still to be read.
    if (!name) this.nextToken();
    if (this.peekToken().type !== "block-end") throw this.expected('"%}"');
    return this.nextToken();
  }

  override advanceAfterVariableEnd(): void {
    if (!this.skip("variable-end")) throw this.expected('"}}"');
  }

  override parseIf(): If {
    const node = this.deeper(() => super.parseIf());
    // An `elif` comes as a bare statement where a body belongs.
    if (node.else_ && !node.else_.children)
      node.else_ = { children: [node.else_ as unknown as If] };
    return node;
  }

  override parseFor(): For {
    this.dropParenthesesAroundLoopNames();
    const node = super.parseFor();
    this.checkTarget(node.name);
    // nunjucks reads `for x in xs if ok` as a loop over an inline condition.
    if (node.arr.typename === "InlineIf" && !node.arr.else_) {
      node.filter = node.arr.cond;
      node.arr = node.arr.body;
    }
    return node;
  }

  /** nunjucks takes `for key, value in` but not `for (key, value) in`. */
  private dropParenthesesAroundLoopNames(): void {
    if (this.unread.at(-1)?.type !== "left-paren") return;
    const closer = this.unread.findLastIndex((token) => token.type === "right-paren");
    if (this.unread[closer - 1]?.value !== "in") return;
    this.unread.splice(closer, 1);
    this.unread.pop();
  }

  override parseSet(): Statement {
    const { colno } = this.nextToken();
    const target = this.parseBareTuple(() => this.parsePrimary());
    const isAttribute = target.typename === "LookupVal" && target.val.typename === "Literal";
    this.checkTarget(isAttribute ? target.target : target);
    if (this.skipValue("operator", "=")) {
      const value = this.parseBareTuple(() => this.parseExpression());
      this.advanceAfterBlockEnd("set");
      return { typename: "Set", colno, target, value };
    }
    const capture: Capture = { typename: "Capture", colno, body: { children: [] } };
    const value = this.parseFilter(capture);
    capture.body = this.parseBodyOf("set");
    return { typename: "Set", colno, target, value };
  }

  private parseWith(): Statement {
    const { colno } = this.nextToken();
    const [unnamed, bindings] = splitSignature(this.parseSignature(false, true));
    if (unnamed[0]) throw new Fault("syntax", "Expected name = value", unnamed[0].colno);
    return { typename: "With", colno, bindings, body: this.parseBodyOf("with") };
  }

  override parseMacro(): Macro<"Macro"> {
    const node = super.parseMacro();
    this.checkName(node.name);
    return node;
  }

  override parseCall(): Statement {
    const { colno } = this.peekToken();
    try {
      return super.parseCall();
    } catch (error) {
      // nunjucks reads the arguments without checking that there is a call.
      throw error instanceof TypeError
        ? new Fault("syntax", "Expected a call of a macro", colno)
        : error;
    }
  }

  private parseBodyOf(tag: string): Body {
    this.advanceAfterBlockEnd(tag);
    const body = this.parseUntilBlocks(`end${tag}`);
    this.advanceAfterBlockEnd();
    return body;
  }

  private parseBareTuple(parseItem: () => Expression): Expression {
    const first = parseItem();
    const children = [first];
    while (this.skip("comma")) children.push(parseItem());
    return children.length > 1 ? { typename: "Tuple", colno: first.colno, children } : first;
  }

  private checkTarget(target: Expression): void {
    if (target.typename !== "Array" && target.typename !== "Tuple") return this.checkName(target);
    for (const child of target.children) this.checkTarget(child);
  }
}
