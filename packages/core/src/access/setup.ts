// How an empty installation gets its first admin.
import { Refusal } from "@cadre/rules";
import { Type } from "typebox";
import { type Actor, type Call, Input, operation } from "../platform/index.ts";
import { issue, requireLink } from "./credentials.ts";
import { Credential, User } from "./entities.ts";
import { hashPassword, NewPassword } from "./passwords.ts";
import { lockPeople, rolesNamed } from "./roles.ts";
import { startSession } from "./sessions.ts";
import { addUser, Email, PersonName } from "./users.ts";

export const LinkToken = Type.String({ maxLength: 200 });
const FIRST_ADMIN = { email: Email, name: PersonName, password: NewPassword };

async function isEmpty({ em }: Call<Actor | null>): Promise<boolean> {
  return (await em.findAll(User, { limit: 1 })).length === 0;
}

/** Undefined when someone else got there first. */
async function addFirstAdmin(
  call: Call<Actor | null>,
  person: Pick<User, "email" | "name" | "passwordHash">,
): Promise<User | undefined> {
  await lockPeople(call.em);
  if (!(await isEmpty(call))) return undefined;
  await call.em.nativeDelete(Credential, { kind: "setup-link" });
  return addUser(call, person, await rolesNamed(call.em, ["admin"]));
}

export const needsSetup = operation({
  name: "setup.needed",
  input: Input({}),
  permission: "anyone",
  effect: "read",
  run: (_input, call) => isEmpty(call),
});

export const createSetupLink = operation({
  name: "setup.link",
  input: Input({}),
  permission: "user:manage",
  effect: "write",
  async run(_input, { em }) {
    const { secret } = await issue(em, "setup-link", null);
    return `/setup#${secret}`;
  },
});

export const setUpFromSettings = operation({
  name: "setup.fromSettings",
  input: Input(FIRST_ADMIN),
  permission: "user:manage",
  effect: "write",
  prepare: ({ password }) => hashPassword(password),
  async run({ email, name }, call, passwordHash) {
    call.unchanged = !(await addFirstAdmin(call, { email, name, passwordHash }));
  },
});

export const setUp = operation({
  name: "setup.fromLink",
  input: Input({ token: LinkToken, ...FIRST_ADMIN }),
  permission: "anyone",
  effect: "write",
  async prepare({ token, password }, { em }) {
    await requireLink(em, "setup-link", token);
    return hashPassword(password);
  },
  async run({ email, name }, call, passwordHash) {
    const admin = await addFirstAdmin(call, { email, name, passwordHash });
    if (!admin) throw new Refusal("CONFLICT", "This installation already has an admin. Sign in.");
    return startSession(call, admin);
  },
});
