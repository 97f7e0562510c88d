// A group is a set of people to whom things can be granted. It carries no permissions.
import { badInput, mergeFields, notFound, Refusal } from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Type } from "typebox";
import { Group, User } from "../access/index.ts";
import {
  type Call,
  containing,
  findPage,
  Id,
  idArray,
  Input,
  isId,
  Line,
  operation,
  OrNull,
  SEARCH_FIELDS,
  Text,
} from "../platform/index.ts";
import { ANY_KIND, findSeen, Grant, nameKeyOf } from "../sharing/index.ts";

const GroupName = Line(100);
const Description = Text(500);
const UserIds = Type.Optional(Type.Array(Id, { maxItems: 5_000, isLimit: true }));
const NAME_TAKEN = { groups_name: { field: "name", message: "A group already has this name." } };
const READS = ["user:read", "group:manage"] as const;

export interface GroupView extends Pick<Group, "id" | "name" | "description"> {
  memberCount: number;
  grantCount: number;
}

async function viewGroups(em: EntityManager, groups: readonly Group[]): Promise<GroupView[]> {
  const counts = await em.execute<{ members: number; grants: number }[]>(
    `select (select count(*)::int from group_members where group_id = id) as members,
            (select count(*)::int from grants where principal_id = id) as grants
     from unnest(?::uuid[]) with ordinality as asked (id, position) order by position`,
    [idArray(groups.map(({ id }) => id))],
  );
  return groups.map(({ id, name, description }, index) => {
    const { members, grants } = counts[index]!;
    return { id, name, description, memberCount: members, grantCount: grants };
  });
}

async function viewGroup(em: EntityManager, group: Group): Promise<GroupView> {
  return (await viewGroups(em, [group]))[0]!;
}

async function requireGroup(call: Call, id: string): Promise<Group> {
  const lockMode = call.transaction && LockMode.PESSIMISTIC_WRITE;
  const group = isId(id) && (await call.em.findOne(Group, id, { lockMode }));
  if (!group) throw notFound("group");
  call.subject = { id, name: group.name };
  return group;
}

export const getGroup = operation({
  name: "group.get",
  input: Input({ id: Id }),
  permission: READS,
  effect: "read",
  run: async ({ id }, call) => viewGroup(call.em, await requireGroup(call, id)),
});

export const listGroups = operation({
  name: "group.list",
  input: Input(SEARCH_FIELDS),
  permission: READS,
  effect: "read",
  async run({ search, ...request }, { em }) {
    const where = search ? { nameKey: { $like: containing(nameKeyOf(search)) } } : {};
    const page = await findPage<Group>(em, Group, where, { byText: "nameKey" }, request);
    return { ...page, nodes: await viewGroups(em, page.nodes) };
  },
});

/** Joining a group gives all that it was granted, so whoever adds people must hold as much. */
async function requireItsGrants(call: Call, { id }: Group): Promise<void> {
  const { em, actor } = call;
  if (actor.permissions.has("shareable:oversee") || actor.principalIds.includes(id)) return;
  const grants = await em.find(Grant, { principalId: id });
  const seen = await findSeen(
    call,
    ANY_KIND,
    grants.map(({ shareableId }) => shareableId),
  );
  if (seen.filter(({ can }) => can.share).length === grants.length) return;
  const message =
    "This group was granted things that you may not share, so only its members and admins can add to it.";
  throw new Refusal("FORBIDDEN", message, { field: "add" });
}

/** Runs a statement on the group and these people, and names those whose membership it changed. */
async function changeMembers(
  { em }: Call,
  change: string,
  group: Group,
  userIds: string[],
): Promise<string[]> {
  if (userIds.length === 0) return [];
  const changed = await em.execute<{ name: string }[]>(
    `with changed as (${change} returning user_id)
     select name from changed join users on id = user_id order by name`,
    [group.id, idArray(userIds)],
  );
  return changed.map(({ name }) => name);
}

function removeMembers(call: Call, group: Group, userIds: string[]): Promise<string[]> {
  const leave = "delete from group_members where group_id = ? and user_id = any(?)";
  return changeMembers(call, leave, group, userIds.filter(isId));
}

async function addMembers(
  call: Call,
  group: Group,
  userIds: string[],
  field: string,
): Promise<string[]> {
  if (userIds.length === 0) return [];
  await requireItsGrants(call, group);
  if ((await call.em.count(User, { id: userIds.filter(isId) })) < new Set(userIds).size) {
    throw badInput(field, `${field} names someone who does not exist.`);
  }
  const join = `insert into group_members (group_id, user_id)
                select ?, unnest(?::uuid[]) on conflict do nothing`;
  return changeMembers(call, join, group, userIds);
}

export const createGroup = operation({
  name: "group.create",
  input: Input({
    name: GroupName,
    description: Type.Optional(OrNull(Description)),
    memberIds: UserIds,
  }),
  permission: "group:manage",
  effect: "write",
  raises: "access",
  clashes: NAME_TAKEN,
  async run({ name, description, memberIds = [] }, call) {
    const { em } = call;
    const group = em.create(Group, {
      name: name.trim(),
      nameKey: nameKeyOf(name),
      description: description ?? "",
    });
    await em.flush();
    const added = await addMembers(call, group, memberIds, "memberIds");
    call.subject = { id: group.id, name: group.name, detail: describe(added, []) };
    return viewGroup(em, group);
  },
});

export const updateGroup = operation({
  name: "group.update",
  input: Input({
    id: Id,
    name: Type.Optional(GroupName),
    description: Type.Optional(Description),
    add: UserIds,
    remove: UserIds,
  }),
  permission: "group:manage",
  effect: "write",
  raises: "access",
  clashes: NAME_TAKEN,
  async run({ id, name, description, add = [], remove = [] }, call) {
    const { em } = call;
    const group = await requireGroup(call, id);
    const { changes } = mergeFields(group, group, { name: name?.trim(), description });
    Object.assign(group, changes);
    group.nameKey = nameKeyOf(group.name);

    const removed = await removeMembers(call, group, remove);
    const added = await addMembers(call, group, add, "add");
    const fields = Object.keys(changes);
    if (added.length > 0) fields.push("add");
    if (removed.length > 0) fields.push("remove");
    call.unchanged = fields.length === 0;
    call.subject = { id, name: group.name, fields, detail: describe(added, removed) };
    return viewGroup(em, group);
  },
});

function describe(added: string[], removed: string[]): string {
  const parts = [
    added.length > 0 && `added ${added.join(", ")}`,
    removed.length > 0 && `removed ${removed.join(", ")}`,
  ];
  return parts.filter(Boolean).join("; ");
}

export const deleteGroup = operation({
  name: "group.delete",
  input: Input({ id: Id }),
  permission: "group:manage",
  effect: "destructive",
  raises: "access",
  async run({ id }, call) {
    call.em.remove(await requireGroup(call, id));
    await call.em.nativeDelete(Grant, { principalId: id });
    return true;
  },
});
