import { ALL_PERMISSIONS, notFound, type Permission, Refusal } from "@cadre/rules";
import { Type } from "typebox";
import {
  type Call,
  Id,
  Input,
  isId,
  Line,
  OneOf,
  operation,
  OrNull,
  Text,
} from "../platform/index.ts";
import { Role, RoleHolder } from "./entities.ts";
import { allRoles, lockPeople, requireAllOf, viewRole } from "./roles.ts";

const MAX_ROLES = 200;
const RoleName = Line(64);
const Description = Text(500);
const Permissions = Type.Array(OneOf(ALL_PERMISSIONS), { maxItems: 1_000 });
const NAME_TAKEN = { roles_name: { field: "name", message: "A role already has this name." } };

function inCatalogueOrder(permissions: readonly Permission[]): Permission[] {
  return ALL_PERMISSIONS.filter((permission) => permissions.includes(permission));
}

async function requireChangeable(call: Call, id: string): Promise<Role> {
  await lockPeople(call.em);
  const role = isId(id) && (await call.em.findOne(Role, id));
  if (!role) throw notFound("role");
  call.subject = { id, name: role.name };
  if (!role.permissions) throw new Refusal("FORBIDDEN", "A built-in role cannot be changed.");
  requireAllOf(call.actor, role.permissions, "change this role");
  return role;
}

export const listRoles = operation({
  name: "role.list",
  input: Input({}),
  permission: ["user:read", "user:manage", "role:manage"],
  effect: "read",
  run: (_input, { em }) => allRoles(em),
});

export const createRole = operation({
  name: "role.create",
  input: Input({
    name: RoleName,
    description: Type.Optional(OrNull(Description)),
    permissions: Permissions,
  }),
  permission: "role:manage",
  effect: "write",
  clashes: NAME_TAKEN,
  async run({ name, description, permissions }, call) {
    requireAllOf(call.actor, permissions, "make this role");
    if ((await call.em.count(Role)) >= MAX_ROLES) {
      throw new Refusal("LIMIT_EXCEEDED", `There are ${MAX_ROLES} roles. Delete one first.`);
    }
    const role = call.em.create(Role, {
      name: name.trim().toLowerCase(),
      description: description ?? "",
      permissions: inCatalogueOrder(permissions),
    });
    await call.em.flush();
    call.subject = { id: role.id, name: role.name, detail: role.permissions!.join(" ") };
    return viewRole(role);
  },
});

export const updateRole = operation({
  name: "role.update",
  input: Input({
    id: Id,
    name: Type.Optional(RoleName),
    description: Type.Optional(Description),
    permissions: Type.Optional(Permissions),
  }),
  permission: "role:manage",
  effect: "write",
  raises: "access",
  clashes: NAME_TAKEN,
  async run({ id, ...changes }, call) {
    const role = await requireChangeable(call, id);
    role.name = changes.name?.trim().toLowerCase() ?? role.name;
    role.description = changes.description ?? role.description;
    if (changes.permissions) {
      requireAllOf(call.actor, changes.permissions, "give this role these permissions");
      role.permissions = inCatalogueOrder(changes.permissions);
    }
    const detail = changes.permissions && role.permissions!.join(" ");
    call.subject = { id, name: role.name, fields: Object.keys(changes), detail };
    return viewRole(role);
  },
});

export const deleteRole = operation({
  name: "role.delete",
  input: Input({ id: Id }),
  permission: "role:manage",
  effect: "destructive",
  async run({ id }, call) {
    const role = await requireChangeable(call, id);
    const holders = await call.em.count(RoleHolder, { roleId: id });
    if (holders > 0) {
      const who = holders === 1 ? "One person has" : `${holders} people have`;
      throw new Refusal("CONFLICT", `${who} this role. Give them another first.`);
    }
    // They would make an account without the role that they promise.
    await call.em.execute("delete from credentials where jsonb_exists(role_ids, ?)", [id]);
    call.em.remove(role);
    return true;
  },
});
