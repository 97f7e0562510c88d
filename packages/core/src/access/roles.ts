import { badInput, BUILT_IN_ROLES, type BuiltInRole, type Permission, Refusal } from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import type { Actor } from "../platform/index.ts";
import { Role, RoleHolder } from "./entities.ts";

export interface RoleView {
  id: string;
  name: string;
  description: string;
  builtIn: boolean;
  permissions: readonly Permission[];
}

export function viewRole({ id, name, description, permissions }: Role): RoleView {
  if (!permissions) return { id, name, builtIn: true, ...BUILT_IN_ROLES[name as BuiltInRole] };
  return { id, name, builtIn: false, description: description!, permissions };
}

export async function allRoles(em: EntityManager): Promise<RoleView[]> {
  const roles = await em.findAll(Role, { orderBy: { name: "asc" } });
  return roles.map(viewRole);
}

/** In the order of `userIds`. */
export async function rolesOf(
  em: EntityManager,
  userIds: readonly string[],
): Promise<RoleView[][]> {
  const roles = await allRoles(em);
  const holders = await em.find(RoleHolder, { userId: [...userIds] }, { disableIdentityMap: true });
  const held = new Set(holders.map(({ userId, roleId }) => userId + roleId));
  return userIds.map((userId) => roles.filter(({ id }) => held.has(userId + id)));
}

export function permissionsOf(roles: readonly RoleView[]): Set<Permission> {
  return new Set(roles.flatMap(({ permissions }) => permissions));
}

export async function rolesNamed(em: EntityManager, names: readonly string[]): Promise<RoleView[]> {
  const roles = await allRoles(em);
  const named = names.map((name) => {
    const role = roles.find((known) => known.name.toLowerCase() === name.trim().toLowerCase());
    if (role) return role;
    const choices = roles.map((known) => known.name).join(", ");
    throw badInput("roles", `There is no role "${name}". The roles are ${choices}.`);
  });
  return [...new Set(named)];
}

/** Nobody hands out more than they hold, or takes control of someone who holds more. */
export function requireAllOf(actor: Actor, permissions: Iterable<Permission>, deed: string): void {
  const lacking = [...permissions].filter((permission) => !actor.permissions.has(permission));
  if (lacking.length > 0) {
    throw new Refusal("FORBIDDEN", `You cannot ${deed} without holding ${lacking.join(", ")}.`);
  }
}

export async function setRoles(
  em: EntityManager,
  userId: string,
  roles: readonly RoleView[],
): Promise<void> {
  await em.nativeDelete(RoleHolder, { userId });
  const holders = roles.map(({ id }) => ({ userId, roleId: id }));
  if (holders.length > 0) await em.insertMany(RoleHolder, holders);
}

/** Changes to people take turns, so that two admins cannot each remove the other. */
export async function lockPeople(em: EntityManager): Promise<void> {
  await em.findOneOrFail(Role, { name: "admin" }, { lockMode: LockMode.PESSIMISTIC_WRITE });
}

export async function requireAnAdmin(em: EntityManager): Promise<void> {
  await em.flush();
  const admins = await em.execute(`
    select from role_holders
    join roles on roles.id = role_id and roles.name = 'admin'
    join users on users.id = user_id and users.active
    limit 1`);
  if (admins.length === 0) {
    throw new Refusal("CONFLICT", "This is the last admin. Make someone else an admin first.");
  }
}
