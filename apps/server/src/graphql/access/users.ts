import { createUser, getUsers, listUsers, updateUser, type UserView } from "@cadre/core/access";
import { ANYONE, builder, calling, SIGNED_IN } from "../builder.ts";
import { connectionOf, SEARCH_ARGS, listing } from "../connections.ts";
import { batched } from "../context.ts";
import { Role } from "./roles.ts";

export const loadUser = batched(getUsers);

const PRIVATE = {
  nullable: true,
  description: "Null unless the viewer is this person or has user:manage.",
} as const;

export const User = builder.objectRef<UserView>("User").implement({
  description: "A person.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    handle: t.exposeString("handle", { description: "The owner in owner/name." }),
    active: t.exposeBoolean("active", { description: "False once deactivated." }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    email: t.string({ ...PRIVATE, resolve: (user) => user.private?.email }),
    roles: t.field({ ...PRIVATE, type: [Role], resolve: (user) => user.private?.roles() }),
    permissions: t.stringList({ ...PRIVATE, resolve: (user) => user.private?.permissions() }),
  }),
});

const UserConnection = connectionOf(User);

const CreateUserInput = builder.inputType("CreateUserInput", {
  fields: (t) => ({
    email: t.string({ required: true }),
    name: t.string({ required: true }),
    password: t.string({ required: true, description: "At least 8 characters." }),
    roles: t.stringList({
      description:
        "Role names. The built-in ones are admin, manager and member; omitted means member.",
    }),
  }),
});

const UpdateUserInput = builder.inputType("UpdateUserInput", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    id: t.id({ required: true }),
    email: t.string(),
    name: t.string(),
    roles: t.stringList({ description: "Role names." }),
    active: t.boolean({ description: "False ends their sign-ins and revokes their API keys." }),
  }),
});

builder.queryFields((t) => ({
  viewer: t.field({
    type: User,
    nullable: true,
    description: "The caller, or null when nobody is signed in.",
    authScopes: ANYONE,
    resolve: (_root, _args, context) =>
      context.caller.actor && loadUser(context, context.caller.actor.id),
  }),
  users: t.field({
    type: UserConnection,
    description: "By name.",
    args: { ...SEARCH_ARGS, groupId: t.arg.id({ description: "Only this group's members." }) },
    ...listing(listUsers),
  }),
}));

builder.mutationFields((t) => ({
  createUser: t.field({
    type: User,
    args: { input: t.arg({ type: CreateUserInput, required: true }) },
    ...calling(createUser),
  }),
  updateUser: t.field({
    type: User,
    description: "Nobody can give more than they hold, and the last admin cannot be removed.",
    args: { input: t.arg({ type: UpdateUserInput, required: true }) },
    ...calling(updateUser),
  }),
}));
