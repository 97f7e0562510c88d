import { withinBudget } from "./budget.ts";
import { Fault, TemplateError } from "./error.ts";
import { renderRoot } from "./runtime/statements.ts";
import { normalise } from "./syntax/lexer.ts";
import { parse } from "./syntax/parser.ts";
import { findVariables, type TemplateVariable } from "./variables/find.ts";

export { TemplateError, type TemplateVariable };

export interface Template {
  /** The free variables, in order of first use. */
  variables: readonly TemplateVariable[];
  render(values: Record<string, unknown>): string;
}

export function compileTemplate(source: string): Template {
  const text = attempt(source, () => normalise(source));
  const root = attempt(text, () => parse(text));
  return {
    variables: attempt(text, () => findVariables(root)),
    render: (values) => attempt(text, () => renderRoot(root, values)),
  };
}

function attempt<T>(source: string, work: () => T): T {
  try {
    return withinBudget(work);
  } catch (error) {
    throw error instanceof Fault ? error.placedIn(source) : error;
  }
}
