import { createRole, deleteRole, listRoles, type RoleView, updateRole } from "@cadre/core/access";
import { ALL_PERMISSIONS, type Permission as PermissionName, PERMISSIONS } from "@cadre/rules";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";

export const Role = builder.objectRef<RoleView>("Role").implement({
  description: "A named set of permissions.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    description: t.exposeString("description"),
    builtIn: t.exposeBoolean("builtIn"),
    permissions: t.exposeStringList("permissions"),
    grantable: t.boolean({
      description: "The viewer holds all its permissions, as giving or changing it requires.",
      resolve: ({ permissions }, _args, { caller }) =>
        permissions.every((permission) => caller.actor!.permissions.has(permission)),
    }),
  }),
});

const Permission = builder.objectRef<{ name: PermissionName }>("Permission").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    name: t.exposeString("name", { description: "thing:verb" }),
    description: t.string({ resolve: ({ name }) => PERMISSIONS[name] }),
  }),
});

const CreateRoleInput = builder.inputType("CreateRoleInput", {
  fields: (t) => ({
    name: t.string({ required: true, description: "It is kept in lower case." }),
    description: t.string(),
    permissions: t.stringList({ required: true }),
  }),
});

const UpdateRoleInput = builder.inputType("UpdateRoleInput", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    id: t.id({ required: true }),
    name: t.string(),
    description: t.string(),
    permissions: t.stringList(),
  }),
});

builder.queryFields((t) => ({
  roles: t.field({ type: [Role], ...calling(listRoles) }),
  permissions: t.field({
    type: [Permission],
    description: "The catalogue from which roles are built.",
    authScopes: SIGNED_IN,
    resolve: () => ALL_PERMISSIONS.map((name) => ({ name })),
  }),
}));

builder.mutationFields((t) => ({
  createRole: t.field({
    type: Role,
    args: { input: t.arg({ type: CreateRoleInput, required: true }) },
    ...calling(createRole),
  }),
  updateRole: t.field({
    type: Role,
    args: { input: t.arg({ type: UpdateRoleInput, required: true }) },
    ...calling(updateRole),
  }),
  deleteRole: t.boolean({
    description: "CONFLICT while someone has it.",
    args: ID_ARGS,
    ...calling(deleteRole),
  }),
}));
