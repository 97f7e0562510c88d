// Checks what a model wrote against a server's own schema.
import { badInput, Refusal } from "@cadre/rules";
import {
  compileForeignSchema,
  explain,
  type Json,
  type ValuesCheck,
  withoutNulls,
} from "../platform/index.ts";

const MAX_COMPLAINTS = 5;

/** A schema that Cadre cannot use, such as one with a remote $ref, is left to its server. */
function checkFor(schema: Json): ValuesCheck {
  try {
    return compileForeignSchema(schema, "The tool's schema");
  } catch (error) {
    if (error instanceof Refusal) return () => [];
    throw error;
  }
}

/** The schema is compiled when the tool is first called. */
export function accepting(schema: Json): (written: Json) => Json {
  let check: ValuesCheck | undefined;
  return (written) => {
    check ??= checkFor(schema);
    if (check(written).length === 0) return written;
    // Models write null for an argument that they have nothing to say about.
    const input = withoutNulls(written);
    const complaints = check(input).slice(0, MAX_COMPLAINTS).map(explain);
    if (complaints.length === 0) return input;
    throw badInput(complaints[0]!.field, complaints.map(({ message }) => message).join(" "));
  };
}
