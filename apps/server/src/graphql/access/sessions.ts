import {
  changePassword,
  createPasswordResetLink,
  identify,
  needsSetup,
  resetPassword,
  type Session,
  setUp,
  signIn,
  signOut,
  type UserView,
} from "@cadre/core/access";
import { invoke, type Operation } from "@cadre/core/platform";
import { RequestCache } from "@pothos/plugin-scope-auth";
import { setSessionCookie } from "../../http/credentials.ts";
import { builder, calling, type Calling } from "../builder.ts";
import type { Context } from "../context.ts";
import { User } from "./users.ts";

/** Hashing a password is slow on purpose, so a request holds few such fields. */
export const HASHES = { cost: 20_000 };

/** The rest of the request is answered for the new caller. */
async function switchTo(context: Context, session: Session | undefined): Promise<void> {
  const { caller } = context;
  setSessionCookie(context.res, session);
  const actor = session ? await identify(caller.platform, "session", session.secret) : null;
  context.caller = { ...caller, actor };
  RequestCache.clearForContext(context);
}

export function signingIn(operation: Operation<Operation["input"], Session>): Calling<UserView> {
  const call = calling(operation);
  return {
    ...call,
    async resolve(parent, args, context, info) {
      const session = await call.resolve(parent, args, context, info);
      await switchTo(context, session);
      return session.user;
    },
  };
}

const SetUpInput = builder.inputType("SetUpInput", {
  fields: (t) => ({
    token: t.string({ required: true, description: "What follows # in the printed link." }),
    email: t.string({ required: true }),
    name: t.string({ required: true }),
    password: t.string({ required: true, description: "At least 8 characters." }),
  }),
});

builder.queryField("needsSetup", (t) =>
  t.boolean({ description: "True until there is a first admin.", ...calling(needsSetup) }),
);

builder.mutationFields((t) => ({
  setUp: t.field({
    type: User,
    description: "Makes the first admin, and sets the session cookie.",
    args: { input: t.arg({ type: SetUpInput, required: true }) },
    extensions: HASHES,
    ...signingIn(setUp),
  }),
  signIn: t.field({
    type: User,
    description: "Sets the session cookie.",
    args: { email: t.arg.string({ required: true }), password: t.arg.string({ required: true }) },
    extensions: HASHES,
    ...signingIn(signIn),
  }),
  signOut: t.boolean({
    authScopes: { needs: signOut.permission },
    async resolve(_root, _args, context) {
      const done = await invoke(signOut, {}, context.caller);
      await switchTo(context, undefined);
      return done;
    },
  }),
  changePassword: t.boolean({
    description: "Ends the caller's other sign-ins.",
    args: {
      currentPassword: t.arg.string({ required: true }),
      newPassword: t.arg.string({ required: true }),
    },
    extensions: HASHES,
    ...calling(changePassword),
  }),
  createPasswordResetLink: t.string({
    description: "Returns a path, /reset-password#TOKEN, that works once and for a day.",
    args: { userId: t.arg.id({ required: true }) },
    ...calling(createPasswordResetLink),
  }),
  resetPassword: t.field({
    type: User,
    description: "Sets the password and the session cookie.",
    args: { token: t.arg.string({ required: true }), password: t.arg.string({ required: true }) },
    extensions: HASHES,
    ...signingIn(resetPassword),
  }),
}));
