import { auditRefusal, invoke, type Operation, refuse, subjectNamedIn } from "@cadre/core/platform";
import { meets, Refusal, type Requirement } from "@cadre/rules";
import SchemaBuilder from "@pothos/core";
import ScopeAuth, { type AuthFailure } from "@pothos/plugin-scope-auth";
import type { GraphQLResolveInfo } from "graphql";
import type { Context } from "./context.ts";
import DenyByDefault from "./deny-by-default.ts";

export const builder = new SchemaBuilder<{
  Context: Context;
  AuthScopes: { needs: Requirement };
  DefaultFieldNullability: false;
  Scalars: {
    JSON: { Input: unknown; Output: unknown };
    File: { Input: File; Output: never };
    DateTime: { Input: string; Output: Date };
  };
}>({
  plugins: [ScopeAuth, DenyByDefault],
  defaultFieldNullability: false,
  scopeAuth: {
    authorizeOnSubscribe: true,
    authScopes: (context) => ({ needs: (requirement) => meets(context.caller.actor, requirement) }),
    unauthorizedError(_parent, { caller }, _info, { failure }) {
      const requirement = unmetRequirement(failure);
      if (!requirement) return new Refusal("FORBIDDEN", "You may not read this field.");
      return refuse(caller.actor, requirement);
    },
  },
});

function unmetRequirement(failure: AuthFailure): Requirement | undefined {
  if ("parameter" in failure) return failure.parameter as Requirement;
  return "failures" in failure ? failure.failures.map(unmetRequirement).find(Boolean) : undefined;
}

export const ANYONE = { needs: "anyone" } as const;
export const SIGNED_IN = { needs: "signed-in" } as const;

builder.queryType();
builder.mutationType();
builder.subscriptionType();

builder.scalarType("JSON", {
  description: "Any JSON value.",
  serialize: (value) => value,
  // Objects written in a query have no prototype, which Ajv's comparisons need.
  parseValue: (value) => structuredClone(value),
});

builder.scalarType("DateTime", {
  description: "A moment as ISO 8601 text. Cadre answers in UTC.",
  serialize: (date) => date.toISOString(),
});

/** The values of an `input` argument count as arguments themselves. */
function inputOf({ input, ...rest }: { input?: unknown }): object {
  return { ...rest, ...(input as object) };
}

type Scope = { needs: Requirement };
type ScopeOf = (parent: unknown, args: object, context: Context) => Scope | Promise<Scope>;

/** A change that the scope turns away never reaches the invoker, so it is audited here. */
function scopeOf(operation: Operation): ScopeOf {
  const scope = { needs: operation.permission };
  return (_parent, args, { caller }) => {
    if (meets(caller.actor, scope.needs)) return scope;
    const refusal = refuse(caller.actor, scope.needs);
    return auditRefusal(operation, caller, refusal, subjectNamedIn(inputOf(args))).then(
      () => scope,
    );
  };
}

export interface Calling<Output> {
  authScopes: ScopeOf;
  resolve(
    parent: unknown,
    args: object,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<Output>;
}

/** The scope and the resolver of a field that only passes its arguments to an operation. */
export function calling<Output>(operation: Operation<Operation["input"], Output>): Calling<Output> {
  return {
    authScopes: scopeOf(operation),
    resolve: (_parent, args, { caller }) => invoke(operation, inputOf(args), caller),
  };
}
