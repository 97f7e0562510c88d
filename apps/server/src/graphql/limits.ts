// Refuses a query that is too long, too deep or too costly before any work is done on it.
import { DEFAULT_PAGE_SIZE } from "@cadre/core/platform";
import { Refusal } from "@cadre/rules";
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInterfaceType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  type ValueNode,
} from "graphql";
import type { Plugin } from "graphql-yoga";

const MAX_TOKENS = 10_000;
const MAX_DEPTH = 20;
/** Validation compares fields in pairs, so their number needs a limit of its own. */
const MAX_FIELDS = 500;
const MAX_COST = 100_000;

/** A field costs 1 for each object that it is read on, unless its `cost` extension says more. */
const ROOT_FIELD_COST = 500;

function tooMuch(message: string): Refusal {
  return new Refusal("LIMIT_EXCEEDED", message);
}

export function useLimits(): Plugin {
  return {
    onParse({ setParseFn }) {
      setParseFn((source) => {
        try {
          return parse(source, { maxTokens: MAX_TOKENS });
        } catch (error) {
          if (error instanceof RangeError) throw tooMuch("The query is nested too deeply.");
          if (!(error as Error).message.includes("Document contains more than")) throw error;
          throw tooMuch(`The query has more than ${MAX_TOKENS} tokens. Put values in variables.`);
        }
      });
    },
    onValidate({ params: { schema, documentAST }, context }) {
      new Measure(schema, documentAST, context.params?.variables ?? {}).check();
    },
  };
}

interface Size {
  depth: number;
  cost: number;
}

const NOTHING: Size = { depth: 0, cost: 0 };

/** It runs before validation, so it takes unknown names and cycles in its stride. */
class Measure {
  readonly #schema: GraphQLSchema;
  readonly #operations: OperationDefinitionNode[];
  readonly #fragments: FragmentDefinitionNode[];
  readonly #variables: Record<string, unknown>;
  readonly #fragmentSizes = new Map<FragmentDefinitionNode, Size>();
  #fields = 0;

  constructor(
    schema: GraphQLSchema,
    { definitions }: DocumentNode,
    variables: Record<string, unknown>,
  ) {
    this.#schema = schema;
    this.#operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
    this.#fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
    this.#variables = variables;
  }

  check(): void {
    const sizes = [
      ...this.#operations.map(({ operation, selectionSet }) =>
        this.#selections(selectionSet, this.#schema.getRootType(operation)),
      ),
      ...this.#fragments.map((fragment) => this.#fragment(fragment)),
    ];
    for (const { depth, cost } of sizes) {
      if (depth > MAX_DEPTH) throw tooMuch(`The query is more than ${MAX_DEPTH} levels deep.`);
      if (cost > MAX_COST) {
        const advice = "Ask for fewer fields or smaller pages.";
        throw tooMuch(`The query costs ${cost}, and the limit is ${MAX_COST}. ${advice}`);
      }
    }
  }

  #fragment(fragment: FragmentDefinitionNode | undefined): Size {
    if (!fragment) return NOTHING;
    if (!this.#fragmentSizes.has(fragment)) {
      this.#fragmentSizes.set(fragment, NOTHING);
      const type = this.#schema.getType(fragment.typeCondition.name.value);
      this.#fragmentSizes.set(fragment, this.#selections(fragment.selectionSet, type));
    }
    return this.#fragmentSizes.get(fragment)!;
  }

  #selections(set: SelectionSetNode, type: GraphQLNamedType | null | undefined): Size {
    const total = { depth: 0, cost: 0 };
    for (const node of set.selections) {
      if (++this.#fields > MAX_FIELDS)
        throw tooMuch(`The query has more than ${MAX_FIELDS} fields.`);
      let size: Size;
      if (node.kind === Kind.FIELD) {
        size = this.#field(node, type);
      } else if (node.kind === Kind.FRAGMENT_SPREAD) {
        size = this.#fragment(
          this.#fragments.findLast(({ name }) => name.value === node.name.value),
        );
      } else {
        const narrowed = node.typeCondition && this.#schema.getType(node.typeCondition.name.value);
        size = this.#selections(node.selectionSet, narrowed ?? type);
      }
      total.depth = Math.max(total.depth, size.depth);
      total.cost += size.cost;
    }
    return total;
  }

  #field(node: FieldNode, parent: GraphQLNamedType | null | undefined): Size {
    const hasFields = isObjectType(parent) || isInterfaceType(parent);
    const field = hasFields ? parent.getFields()[node.name.value] : undefined;
    const isRoot =
      parent === this.#schema.getQueryType() || parent === this.#schema.getMutationType();
    const own = (field?.extensions.cost as number | undefined) ?? (isRoot ? ROOT_FIELD_COST : 1);
    const inner = node.selectionSet
      ? this.#selections(node.selectionSet, getNamedType(field?.type))
      : NOTHING;
    return { depth: inner.depth + 1, cost: own + this.#pageSize(node, field) * inner.cost };
  }

  #pageSize(node: FieldNode, field: GraphQLField | undefined): number {
    if (!field?.args.some(({ name }) => name === "first")) return 1;
    const unstated = (field.extensions.pageSize as number | undefined) ?? DEFAULT_PAGE_SIZE;
    const given = node.arguments?.filter(({ name }) => /^(first|last)$/.test(name.value)) ?? [];
    const sizes = given.map(({ value }) => this.#sizeIn(value, unstated));
    return sizes.length > 0 ? Math.max(...sizes) : unstated;
  }

  #sizeIn(first: ValueNode, unstated: number): number {
    if (first.kind === Kind.INT) return Math.max(1, Number(first.value));
    if (first.kind !== Kind.VARIABLE) return unstated;

    const given = this.#variables[first.name.value];
    if (typeof given === "number") return Math.max(1, given);
    const defaults = this.#operations
      .flatMap(({ variableDefinitions = [] }) => variableDefinitions)
      .filter(({ variable }) => variable.name.value === first.name.value)
      .map(({ defaultValue }) =>
        defaultValue?.kind === Kind.INT ? Number(defaultValue.value) : 0,
      );
    return Math.max(unstated, ...defaults);
  }
}
