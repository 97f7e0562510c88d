// @ts-expect-error The parser ships without types. The members in use are declared below.
import untyped from "nunjucks/src/parser.js";
import type { Body, Expression, For, If, Macro, Signature, Statement } from "./nodes.ts";

export interface Token {
  type: string;
  value: string;
  lineno: 0;
  /** The offset in the source, which nunjucks copies to its nodes. */
  colno: number;
  hadTrailingComma?: boolean;
}

declare class Parser {
  constructor(tokens: { nextToken(): Token | null; tags: Record<string, string> });
  breakOnBlocks: string[] | null;
  /** Null only after the last tag, since the lexer has seen every tag closed. */
  peekToken(): Token;
  nextToken(): Token;
  pushToken(token: Token): void;
  skip(type: string): boolean;
  skipSymbol(name: string): boolean;
  skipValue(type: string, value: string): boolean;
  error(message: string, lineno?: number, colno?: number): Error;
  advanceAfterBlockEnd(name?: string): Token;
  advanceAfterVariableEnd(): void;
  parseAsRoot(): Body;
  parseUntilBlocks(...names: string[]): Body;
  parseStatement(): Statement | null;
  parseIf(): If;
  parseFor(): For;
  parseSet(): Statement;
  parseMacro(): Macro<"Macro">;
  parseCall(): Statement;
  parseExpression(): Expression;
  parseInlineIf(): Expression;
  parseOr(): Expression;
  parseNot(): Expression;
  parseIn(): Expression;
  parseUnary(noFilters?: boolean): Expression;
  parsePrimary(noPostfix?: boolean): Expression;
  parsePostfix(node: Expression): Expression;
  parseAggregate(): Expression | null;
  parseSignature(tolerant?: boolean, noParens?: boolean): Signature;
  parseFilter(node: Expression): Expression;
  parseFilterName(): Expression;
  parseFilterArgs(): Signature["children"];
}

export const NunjucksParser: typeof Parser = untyped.Parser;
