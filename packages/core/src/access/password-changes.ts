import { badInput, notFound, Refusal } from "@cadre/rules";
import { type Actor, type Call, Id, Input, newToken, operation } from "../platform/index.ts";
import { endSignIns, issue, requireIssuer, requireLink } from "./credentials.ts";
import { Credential, User } from "./entities.ts";
import {
  checkPassword,
  forgetAttempts,
  hashPassword,
  NewPassword,
  TriedPassword,
} from "./passwords.ts";
import { rolesOf } from "./roles.ts";
import { startSession } from "./sessions.ts";
import { LinkToken } from "./setup.ts";
import { Email, normalizeEmail, requireControlOf, requireUser } from "./users.ts";

const GENERATED_PASSWORD_LENGTH = 24;

async function storePassword(call: Call<Actor | null>, user: User, hash: string): Promise<void> {
  user.passwordHash = hash;
  // This locks the row, so a sign-in with the old password is either refused or ended below.
  await call.em.flush();
  await endSignIns(call.em, user.id, call.actor?.credential);
  await forgetAttempts(call.em, user.email);
  call.subject = { id: user.id, name: user.name };
}

async function requireResettable(call: Call, user: User): Promise<void> {
  await requireControlOf(call, user);
  if (!user.active) throw new Refusal("CONFLICT", "This person is deactivated.");
}

export const changePassword = operation({
  name: "password.change",
  input: Input({ currentPassword: TriedPassword, newPassword: NewPassword }),
  permission: "signed-in",
  effect: "write",
  raises: "access",
  async prepare({ currentPassword, newPassword }, call) {
    const { email, passwordHash } = await requireUser(call.em, call.actor.id);
    if (!(await checkPassword(call, email, currentPassword, passwordHash))) {
      throw badInput("currentPassword", "The current password is wrong.");
    }
    return hashPassword(newPassword);
  },
  async run(_input, call, hash) {
    await storePassword(call, await requireUser(call.em, call.actor.id), hash);
    return true;
  },
});

export const createPasswordResetLink = operation({
  name: "password.link",
  input: Input({ userId: Id }),
  permission: "user:manage",
  effect: "write",
  async run({ userId }, call) {
    const user = await requireUser(call.em, userId);
    call.subject = { id: userId, name: user.name };
    await requireResettable(call, user);
    await call.em.nativeDelete(Credential, { userId, kind: "reset-link" });
    const { secret, credential } = await issue(call.em, "reset-link", userId);
    credential.issuerId = call.actor.id;
    return `/reset-password#${secret}`;
  },
});

export const resetPassword = operation({
  name: "password.reset",
  input: Input({ token: LinkToken, password: NewPassword }),
  permission: "anyone",
  effect: "write",
  raises: "access",
  async prepare({ token, password }, { em }) {
    await requireLink(em, "reset-link", token);
    return hashPassword(password);
  },
  async run({ token }, call, hash) {
    const link = await requireLink(call.em, "reset-link", token);
    const user = await requireUser(call.em, link.userId!);
    const [roles] = await rolesOf(call.em, [user.id]);
    await requireIssuer(call.em, link, roles!);
    await storePassword(call, user, hash);
    return startSession(call, user);
  },
});

export const generatePassword = operation({
  name: "password.generate",
  input: Input({ email: Email }),
  permission: "user:manage",
  effect: "write",
  raises: "access",
  async prepare() {
    const password = newToken().slice(0, GENERATED_PASSWORD_LENGTH);
    return { password, hash: await hashPassword(password) };
  },
  async run({ email }, call, { password, hash }) {
    const user = await call.em.findOne(User, { email: normalizeEmail(email) });
    if (!user) throw notFound("person");
    await requireResettable(call, user);
    await storePassword(call, user, hash);
    return password;
  },
});
