import { notFound, type Permission } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Type } from "typebox";
import {
  type Actor,
  type Call,
  containing,
  findPage,
  Id,
  Input,
  isId,
  Line,
  operation,
  OrNull,
  type Platform,
  SEARCH_FIELDS,
} from "../platform/index.ts";
import { Credential, GroupMember, User } from "./entities.ts";
import { hashPassword, NewPassword } from "./passwords.ts";
import {
  lockPeople,
  permissionsOf,
  requireAllOf,
  requireAnAdmin,
  rolesNamed,
  rolesOf,
  type RoleView,
  setRoles,
} from "./roles.ts";

export const Email = Type.String({
  maxLength: 254,
  pattern: "^\\s*[^\\s@]+@[^\\s@]+\\s*$",
  patternHint: "must be an email address",
});
export const PersonName = Line(100);
export const RoleNames = Type.Array(Line(100), { maxItems: 100 });
export const EMAIL_TAKEN = {
  users_email: { field: "email", message: "Someone already has this email." },
};

export interface UserView extends Pick<User, "id" | "name" | "handle" | "active" | "createdAt"> {
  /** Only for the person themself and for those who manage people. */
  private?: { email: string; roles(): Promise<RoleView[]>; permissions(): Promise<Permission[]> };
}

type Viewer = Pick<Actor, "id"> & Partial<Pick<Actor, "permissions">>;

export function normalizeEmail(email: string): string {
  return email.trim().toLowerCase();
}

/** Roles are read only when asked for, and then for all these people at once. */
export function viewUsers(
  { database }: Platform,
  viewer: Viewer,
  users: readonly User[],
): UserView[] {
  const ids = users.map(({ id }) => id);
  let held: Promise<RoleView[][]> | undefined;
  return users.map(({ id, name, handle, active, createdAt, email }, index) => {
    const roles = async (): Promise<RoleView[]> =>
      (await (held ??= rolesOf(database.fork(), ids)))[index]!;
    const permissions = async (): Promise<Permission[]> => [...permissionsOf(await roles())];
    const isOpen = id === viewer.id || viewer.permissions?.has("user:manage");
    return {
      id,
      name,
      handle,
      active,
      createdAt,
      private: isOpen ? { email, roles, permissions } : undefined,
    };
  });
}

export function viewUser(platform: Platform, viewer: Viewer, user: User): UserView {
  return viewUsers(platform, viewer, [user])[0]!;
}

export async function requireUser(em: EntityManager, id: string): Promise<User> {
  const user = isId(id) && (await em.findOne(User, id));
  if (!user) throw notFound("person");
  return user;
}

/** For deeds that would let the actor become this person. */
export async function requireControlOf({ em, actor }: Call, user: User): Promise<void> {
  const [roles] = await rolesOf(em, [user.id]);
  requireAllOf(actor, permissionsOf(roles!), "change this person");
}

/** Whoever knows a person's id may learn their name: it stands on the things that they own. */
export const getUsers = operation({
  name: "user.get",
  input: Input({ ids: Type.Array(Id) }),
  permission: "signed-in",
  effect: "read",
  async run({ ids }, { platform, em, actor }) {
    return viewUsers(platform, actor, await em.find(User, ids.filter(isId)));
  },
});

export const listUsers = operation({
  name: "user.list",
  input: Input({ ...SEARCH_FIELDS, groupId: Type.Optional(OrNull(Id)) }),
  permission: ["user:read", "user:manage", "group:manage"],
  effect: "read",
  async run({ search, groupId, ...request }, { platform, em, actor }) {
    const searched = ["name", "handle", ...(actor.permissions.has("user:manage") ? ["email"] : [])];
    const matches = searched.map((field) => ({ [field]: { $ilike: containing(search ?? "") } }));
    const members = em
      .createQueryBuilder(GroupMember, "member")
      .select("userId")
      .where({ groupId: [groupId ?? ""].filter(isId) });
    const where = {
      ...(search && { $or: matches }),
      ...(groupId && { id: { $in: members.toRaw() } }),
    };
    const page = await findPage<User>(em, User, where, { byText: "name" }, request);
    return { ...page, nodes: viewUsers(platform, actor, page.nodes) };
  },
});

export const createUser = operation({
  name: "user.create",
  input: Input({
    email: Email,
    name: PersonName,
    password: NewPassword,
    roles: Type.Optional(OrNull(RoleNames)),
  }),
  permission: "user:manage",
  effect: "write",
  clashes: EMAIL_TAKEN,
  prepare: ({ password }) => hashPassword(password),
  async run({ email, name, roles: roleNames }, call, passwordHash) {
    await lockPeople(call.em);
    const roles = await rolesNamed(call.em, roleNames ?? ["member"]);
    requireAllOf(call.actor, permissionsOf(roles), "give these roles");
    const user = await addUser(call, { email, name, passwordHash }, roles);
    return viewUser(call.platform, call.actor, user);
  },
});

/** Call `lockPeople` before reading the roles. */
export async function addUser(
  call: Call<Actor | null>,
  person: Pick<User, "email" | "name" | "passwordHash">,
  roles: readonly RoleView[],
): Promise<User> {
  const { em } = call;
  const email = normalizeEmail(person.email);
  const user = em.create(User, {
    email,
    name: person.name.trim(),
    handle: await freeHandle(em, email),
    passwordHash: person.passwordHash,
    active: true,
  });
  await em.flush();
  await setRoles(em, user.id, roles);
  call.subject = { id: user.id, name: user.name, detail: roles.map(({ name }) => name).join(", ") };
  return user;
}

async function freeHandle(em: EntityManager, email: string): Promise<string> {
  const words = email.split("@")[0]!.match(/[\p{L}\p{N}]+/gu) ?? ["user"];
  const stem = words.join("-");
  const similar = await em.find(User, { handle: { $like: `${stem}%` } }, { fields: ["handle"] });
  const taken = new Set(similar.map(({ handle }) => handle));
  let handle = stem;
  for (let number = 2; taken.has(handle); number++) handle = `${stem}-${number}`;
  return handle;
}

export const updateUser = operation({
  name: "user.update",
  input: Input({
    id: Id,
    email: Type.Optional(Email),
    name: Type.Optional(PersonName),
    roles: Type.Optional(RoleNames),
    active: Type.Optional(Type.Boolean()),
  }),
  permission: "user:manage",
  effect: "write",
  raises: "access",
  clashes: EMAIL_TAKEN,
  async run({ id, ...changes }, call) {
    const { em, actor } = call;
    await lockPeople(em);
    const user = await requireUser(em, id);
    const state = { true: "active", false: "deactivated" }[String(changes.active)];
    const detail = [state, ...(changes.roles ?? [])].filter(Boolean).join(", ");
    call.subject = { id, name: user.name, fields: Object.keys(changes), detail };
    await requireControlOf(call, user);

    user.email = normalizeEmail(changes.email ?? user.email);
    user.name = changes.name?.trim() ?? user.name;
    user.active = changes.active ?? user.active;
    if (changes.roles) {
      const roles = await rolesNamed(em, changes.roles);
      requireAllOf(actor, permissionsOf(roles), "give these roles");
      await setRoles(em, id, roles);
    }
    if (!user.active) await em.nativeDelete(Credential, { userId: id });
    await requireAnAdmin(em);

    return viewUser(call.platform, actor, user);
  },
});
