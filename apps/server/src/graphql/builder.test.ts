import { ALL_PERMISSIONS } from "@cadre/rules";
import { graphql, isObjectType } from "graphql";
import { expect, test } from "vitest";
import { builder } from "./builder.ts";
import { schema } from "./schema.ts";

const OPEN_TO_ANYONE = [
  "InvitationOffer.email",
  "InvitationOffer.inviterName",
  "Mutation.acceptInvitation",
  "Mutation.resetPassword",
  "Mutation.setUp",
  "Mutation.signIn",
  "Mutation.signOut",
  "Query.invitation",
  "Query.needsSetup",
  "Query.viewer",
];

/** Calls the field itself with nothing behind it, so only its scope can refuse. */
async function refusesAnonymous(type, field) {
  const context = {
    caller: {
      get address() {
        throw new Error("Past the scope");
      },
      actor: null,
    },
  };
  const info = { parentType: type, fieldName: field.name, path: { key: field.name } };
  try {
    await (field.subscribe ?? field.resolve)({}, {}, context, info);
    return false;
  } catch (error) {
    return error.code === "UNAUTHENTICATED";
  }
}

test("anonymous callers reach only the listed fields", async () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => isObjectType(type) && !type.name.startsWith("__"),
  );
  const reached = [];

  for (const type of types) {
    for (const field of Object.values(type.getFields())) {
      if (!(await refusesAnonymous(type, field))) reached.push(`${type.name}.${field.name}`);
    }
  }

  expect(reached.toSorted()).toEqual(OPEN_TO_ANYONE);
});

test("a field that was given no scope is open to nobody", async () => {
  builder.queryField("forgotten", (t) => t.string({ resolve: () => "leaked" }));
  const contextValue = { caller: { actor: { permissions: new Set(ALL_PERMISSIONS) } } };

  const { data, errors } = await graphql({
    schema: builder.toSchema(),
    source: "{ forgotten }",
    contextValue,
  });

  expect([data, errors[0].message]).toEqual([null, "You may not read this field."]);
});
