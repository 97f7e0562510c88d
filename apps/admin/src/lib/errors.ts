import { CombinedError } from "urql";

/** What a mutation answers, as far as success and failure go. */
export interface Outcome {
  error?: CombinedError | undefined;
}

interface ErrorDetails {
  code?: string;
  /** A dotted path inside the input, such as "context.skills.add". */
  field?: string;
  hiddenCount?: number;
  revision?: number;
  conflicts?: { field: string; yours: unknown; theirs: unknown }[];
}

export function errorDetails(error: CombinedError | undefined): ErrorDetails {
  return error?.graphQLErrors[0]?.extensions ?? {};
}

/** The form field that an error blames: the first part of its path that the form has. */
export function fieldAtFault(error: CombinedError, fields: string[]): string | undefined {
  const path = errorDetails(error).field?.split(".");
  return path?.find((part) => fields.includes(part));
}

/** A refusal that the browser can make itself, shaped like the server's. */
export function badInput(field: string, message: string): CombinedError {
  return new CombinedError({
    graphQLErrors: [{ message, extensions: { code: "BAD_INPUT", field } }],
  });
}
