import type { Builtin } from "../builtins/signature.ts";
import type { Value } from "../runtime/values.ts";

/** `colno` holds the offset in the source. Lines are counted only when there is an error. */
type Node<Name extends string, Fields> = { typename: Name; colno: number } & Fields;

export type Name = Node<"Symbol", { value: string }>;
export type Pair = Node<"Pair", { key: Expression; value: Expression }>;
export type Keywords = Node<"KeywordArgs", { children: (Pair & { key: Name })[] }>;
export type Signature = { children: (Expression | Keywords)[] };
export type Body = { children: Statement[] };

export type Lookup = Node<"LookupVal", { target: Expression; val: Expression }>;
export type Call = Node<"FunCall", { name: Expression; args: Signature }>;
export type Filter = Node<"Filter", { name: Name & { run: Builtin }; args: Signature }>;
export type Comparison = { operator: string; right: Expression };
export type Capture = Node<"Capture", { body: Body }>;
export type Macro<Kind extends string> = Node<Kind, { name: Name; args: Signature; body: Body }>;

export type Expression =
  | Name
  | Lookup
  | Call
  | Filter
  | Capture
  | Macro<"Caller">
  | Node<"Literal", { value: Value }>
  | Node<"TemplateData", { value: string }>
  | Node<"Group", { children: [Expression] }>
  | Node<"Array" | "Tuple", { children: Expression[] }>
  | Node<"Dict", { children: Pair[] }>
  | Node<"Slice", { target: Expression; bounds: (Expression | null)[] }>
  | Node<"InlineIf", { cond: Expression; body: Expression; else_: Expression | null }>
  | Node<"And" | "Or", { left: Expression; right: Expression }>
  | Node<"Not" | "Neg" | "Pos", { target: Expression }>
  | Node<"Binary", { operator: string; left: Expression; right: Expression }>
  | Node<"Compare", { left: Expression; comparisons: Comparison[] }>
  | Node<"Test", { name: string; run: Builtin; args: Signature }>;

export type If = Node<"If", { cond: Expression; body: Body; else_: Body | null }>;
export type For = Node<
  "For",
  { name: Expression; arr: Expression; filter?: Expression; body: Body; else_: Body | null }
>;

export type Statement =
  | If
  | For
  | Macro<"Macro">
  | Node<"Output", { children: [Expression] }>
  | Node<"Set", { target: Expression; value: Expression }>
  | Node<"With", { bindings: Keywords["children"]; body: Body }>;

export function splitSignature({ children }: Signature): [Expression[], Keywords["children"]] {
  const last = children.at(-1);
  if (last?.typename !== "KeywordArgs") return [children as Expression[], []];
  return [children.slice(0, -1) as Expression[], last.children];
}
