// graphql-js says which input is wrong only in its message, or by a place in the query.
import { type ASTNode, type GraphQLError, Kind, parse, visit } from "graphql";

export function fieldAtFault({ message, nodes }: GraphQLError): string | undefined {
  const [, variable, path] =
    /^Variable "\$(\w+)" has invalid value(?: at (\S+):)?/.exec(message) ?? [];
  const inVariable = path?.match(/\w+/g) ?? [];
  const absent = /(?:(?:required|unknown) field|[Aa]rgument) "(?:\w+\.\w+\()?(\w+)/.exec(
    message,
  )?.[1];
  const steps = [...(variable ? inVariable : stepsTo(nodes?.[0]))];
  if (absent && steps.at(-1) !== absent) steps.push(absent);
  return steps.join(".") || variable;
}

/** The arguments and input fields around a node. A node does not know its parent. */
function stepsTo({ loc }: Partial<ASTNode> = {}): string[] {
  if (!loc) return [];
  const steps: string[] = [];
  visit(parse(loc.source), {
    enter(node) {
      if (node.loc!.start > loc.start || node.loc!.end < loc.end) return false;
      if (node.kind === Kind.ARGUMENT || node.kind === Kind.OBJECT_FIELD)
        steps.push(node.name.value);
      return undefined;
    },
  });
  return steps[0] === "input" ? steps.slice(1) : steps;
}
