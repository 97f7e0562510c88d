type Kind = "syntax" | "value" | "budget";

export class TemplateError extends Error {
  override readonly name = "TemplateError";
  readonly kind: Kind;
  readonly line?: number;
  readonly column?: number;

  constructor(kind: Kind, reason: string, position?: { line: number; column: number }) {
    super(position ? `${reason} (line ${position.line}, column ${position.column})` : reason);
    this.kind = kind;
    this.line = position?.line;
    this.column = position?.column;
  }
}

/** An error inside the package, where a position is an offset and the source is not at hand. */
export class Fault extends Error {
  readonly kind: Kind;
  readonly offset: number | undefined;

  constructor(kind: Kind, reason: string, offset?: number) {
    super(reason);
    this.kind = kind;
    this.offset = offset;
  }

  placedIn(source: string): TemplateError {
    const { kind, message, offset } = this;
    if (offset === undefined) return new TemplateError(kind, message);
    // Whoever gave a wrong value may never see the template, so show them the tag that uses it.
    const reason = kind === "value" ? `${message} in ${tagAround(source, offset)}` : message;
    return new TemplateError(kind, reason, positionOf(source, offset));
  }
}

export function clip(text: string): string {
  return text.length > 100 ? `${text.slice(0, 100).toWellFormed()}…` : text;
}

function positionOf(source: string, offset: number): { line: number; column: number } {
  let line = 1;
  let column = 1;
  for (let index = 0; index < offset; index++) {
    const isNewline = source.charCodeAt(index) === 10;
    if (isNewline) line++;
    column = isNewline ? 1 : column + 1;
  }
  return { line, column };
}

function tagAround(source: string, offset: number): string {
  const start = Math.max(source.lastIndexOf("{{", offset), source.lastIndexOf("{%", offset));
  const end = source.indexOf(source[start + 1] === "%" ? "%}" : "}}", offset) + 2;
  return clip(source.slice(start, end)).replaceAll(/\s+/g, " ");
}
