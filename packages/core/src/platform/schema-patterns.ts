// A schema's patterns never reach V8's own engine, which cannot be interrupted while it compiles one.
import { Refusal } from "@cadre/rules";
import { RE2JS, RE2JSSyntaxException } from "re2js";

const MAX_PATTERN_LENGTH = 500;
const MAX_INSTRUCTIONS = 5_000;

export interface Pattern {
  test(text: string): boolean;
  /** Ajv takes patterns with the same string for one. */
  toString(): string;
}

/** For one schema, whose patterns share a budget. */
export function patternCompiler(field: string): (source: string) => Pattern {
  let instructions = 0;
  const known = new Map<string, Pattern>();
  return (source) => {
    if (known.has(source)) return known.get(source)!;
    if (source.length > MAX_PATTERN_LENGTH) {
      throw tooLarge(field, `A pattern may be at most ${MAX_PATTERN_LENGTH} characters long.`);
    }
    const program = compile(source);
    instructions += program.programSize();
    if (instructions > MAX_INSTRUCTIONS) {
      throw tooLarge(
        field,
        `The patterns in ${field} repeat too much. Use maxLength for a length.`,
      );
    }
    known.set(source, patternOf(source, program));
    return known.get(source)!;
  };
}

function tooLarge(field: string, message: string): Refusal {
  return new Refusal("LIMIT_EXCEEDED", message, { field });
}

function compile(source: string): RE2JS {
  // RE2 writes \p{Script=Han} as \p{Han}.
  const plain = source.replace(/(\\[pP]\{)(?:Script|sc|General_Category|gc)=/g, "$1");
  try {
    return RE2JS.compile(RE2JS.translateRegExp(plain));
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    const advice = "A pattern may have no lookaround, backreference or count over 1,000.";
    throw new Error(`${error.message}. ${advice}`, { cause: error });
  }
}

function patternOf(source: string, program: RE2JS): Pattern {
  let idle: RE2JS | undefined = program;
  return {
    toString: () => source,
    test(text) {
      // A match that was interrupted may leave its program half updated, so that one is dropped.
      const busy = idle ?? compile(source);
      idle = undefined;
      const matches = busy.test(text);
      idle = busy;
      return matches;
    },
  };
}
