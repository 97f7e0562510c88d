// People as the access rules see them, read in a fixed number of statements.
import type { Principal } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { type Actor, isId } from "../platform/index.ts";
import { GroupMember, User } from "./entities.ts";
import { permissionsOf, rolesOf } from "./roles.ts";

/** In the order of `userIds`. */
export async function principalsOf(
  em: EntityManager,
  userIds: readonly string[],
): Promise<Principal[]> {
  const memberships = await em.find(
    GroupMember,
    { userId: [...userIds] },
    { orderBy: { groupId: "asc" }, disableIdentityMap: true },
  );
  const byUser = Map.groupBy(memberships, ({ userId }) => userId);
  return userIds.map((id) => {
    const groupIds = byUser.get(id)?.map(({ groupId }) => groupId) ?? [];
    return { id, principalIds: [id, ...groupIds] };
  });
}

/** Leaves out those who do not exist or are deactivated. */
export async function activePeople(
  em: EntityManager,
  userIds: readonly string[],
): Promise<Actor[]> {
  const users = await em.find(User, { id: userIds.filter(isId), active: true });
  if (users.length === 0) return [];
  const ids = users.map(({ id }) => id);
  const roles = await rolesOf(em, ids);
  const principals = await principalsOf(em, ids);
  return users.map(({ name }, index) => ({
    ...principals[index]!,
    name,
    permissions: permissionsOf(roles[index]!),
  }));
}
