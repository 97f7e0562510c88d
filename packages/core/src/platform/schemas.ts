// The building blocks of operations' inputs.
import {
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
  Type,
  type Static,
} from "typebox";

export const Id = Type.String({ maxLength: 200 });

/** An input refuses keys that it does not know, so that a misspelt one is never ignored. */
export function Input<Properties extends TProperties>(properties: Properties): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false });
}

/** One line that is not blank. */
export function Line(maxLength: number): TString {
  return Type.String({
    maxLength,
    pattern: "^(?=.*\\S)\\P{Cc}*$",
    patternHint: "must be one line of text, and not blank",
  });
}

/** A name that stands on one side of a slash, as in owner/name or provider/model. */
export function SlashlessName(maxLength: number): TString {
  return Type.String({
    maxLength,
    pattern: "^(?=.*\\S)[^/\\p{Cc}]*$",
    patternHint: "must be one line of text with no /",
  });
}

/** Free text. Going past its size is LIMIT_EXCEEDED, not BAD_INPUT. */
export function Text(maxLength: number): TString {
  return Type.String({ maxLength, isLimit: true });
}

export function RequiredText(maxLength: number): TString {
  return Type.String({
    maxLength,
    isLimit: true,
    pattern: "\\S",
    patternHint: "must not be blank",
  });
}

export function OneOf<const Values extends readonly string[]>(
  values: Values,
): TUnsafe<Values[number]> {
  return Type.Unsafe<Values[number]>({ type: "string", enum: values });
}

/** Not `anyOf`, which would report every mistake as two. */
export function OrNull<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  const { type, enum: choices } = schema as { type?: string; enum?: string[] };
  const nullable = {
    ...schema,
    type: [type, "null"],
    ...(choices && { enum: [...choices, null] }),
  };
  return Type.Unsafe<Static<Schema> | null>(nullable);
}

/** GraphQL callers leave a value out or send null, and mean the same. */
export function Maybe<Schema extends TSchema>(
  schema: Schema,
): TOptional<TUnsafe<Static<Schema> | null>> {
  return Type.Optional(OrNull(schema));
}

export function withoutNulls<Values extends object>(
  values: Values,
): { [Key in keyof Values]: Exclude<Values[Key], null> } {
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given) as never;
}

export type Json = Record<string, unknown>;

export const JsonObject = Type.Unsafe<Json>({ type: "object" });
