export type RefusalCode =
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "NOT_FOUND"
  | "BAD_INPUT"
  | "CONFLICT"
  | "DROPS_HIDDEN"
  | "LIMIT_EXCEEDED"
  | "UNAVAILABLE";

export interface RefusalDetails {
  /** The dotted path of the input at fault. */
  field?: string;
  [detail: string]: unknown;
}

/** The only kind of error whose message and details reach a caller. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly details: RefusalDetails;

  constructor(code: RefusalCode, message: string, details: RefusalDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function badInput(field: string, message: string): Refusal {
  return new Refusal("BAD_INPUT", message, { field });
}

/** For what does not exist and for what the caller may not see: the two must look alike. */
export function notFound(noun: string): Refusal {
  return new Refusal("NOT_FOUND", `There is no such ${noun}.`);
}
