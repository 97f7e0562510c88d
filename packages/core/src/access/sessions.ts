import { Refusal } from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import { Type } from "typebox";
import { type Actor, type Call, Input, operation } from "../platform/index.ts";
import { issue } from "./credentials.ts";
import { Credential, User } from "./entities.ts";
import { checkPassword, TriedPassword } from "./passwords.ts";
import { normalizeEmail, type UserView, viewUser } from "./users.ts";

export interface Session {
  user: UserView;
  secret: string;
  expiresAt: Date;
}

export async function startSession(call: Call<Actor | null>, user: User): Promise<Session> {
  const { secret, credential } = await issue(call.em, "session", user.id);
  call.onBehalfOf = user;
  return { user: viewUser(call.platform, user, user), secret, expiresAt: credential.expiresAt! };
}

function wrongPassword(): Refusal {
  return new Refusal("UNAUTHENTICATED", "The email or password is wrong.");
}

export const signIn = operation({
  name: "session.start",
  input: Input({ email: Type.String({ maxLength: 254 }), password: TriedPassword }),
  permission: "anyone",
  effect: "write",
  async prepare(input, call) {
    const email = normalizeEmail(input.email);
    const user = await call.em.findOne(User, { email, active: true });
    call.subject = user ? { id: user.id, name: user.name } : undefined;
    const right = await checkPassword(call, email, input.password, user?.passwordHash);
    if (!user || !right) throw wrongPassword();
    return user;
  },
  async run(_input, call, { id, passwordHash }) {
    // The password may have been changed while it was being checked.
    const lock = { lockMode: LockMode.PESSIMISTIC_READ };
    const user = await call.em.findOne(User, { id, passwordHash, active: true }, lock);
    if (!user) throw wrongPassword();
    return startSession(call, user);
  },
});

export const signOut = operation({
  name: "session.end",
  input: Input({}),
  permission: "anyone",
  effect: "write",
  raises: "access",
  async run(_input, call) {
    const hash = call.actor?.credential ?? "";
    call.unchanged = (await call.em.nativeDelete(Credential, { kind: "session", hash })) === 0;
    return true;
  },
});
