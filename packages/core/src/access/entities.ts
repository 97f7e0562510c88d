import type { Permission } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { idColumn, timeOfCreation } from "../platform/index.ts";

export const User = defineEntity({
  name: "User",
  tableName: "users",
  properties: {
    id: idColumn,
    /** In lower case. */
    email: p.text().unique("users_email"),
    name: p.text(),
    /** The owner in `owner/name`. It never changes. */
    handle: p.text().unique("users_handle"),
    passwordHash: p.text(),
    active: p.boolean(),
    createdAt: timeOfCreation,
  },
  indexes: [{ properties: ["name", "id"] }],
});
export type User = InferEntity<typeof User>;

const userId = () => p.manyToOne(User).mapToPk().fieldName("user_id").deleteRule("cascade");

export const Role = defineEntity({
  name: "Role",
  tableName: "roles",
  properties: {
    id: idColumn,
    /** In lower case. */
    name: p.text().unique("roles_name"),
    /** These two are null for a built-in role, which has them in the code. */
    description: p.text().nullable(),
    permissions: p.json<Permission[]>().nullable(),
  },
});
export type Role = InferEntity<typeof Role>;

export const RoleHolder = defineEntity({
  name: "RoleHolder",
  tableName: "role_holders",
  properties: {
    userId: () => userId().primary(),
    roleId: () => p.manyToOne(Role).mapToPk().fieldName("role_id").primary().deleteRule("cascade"),
  },
  indexes: [{ properties: ["roleId"] }],
});

export const Group = defineEntity({
  name: "Group",
  tableName: "groups",
  properties: {
    id: idColumn,
    name: p.text(),
    /** In lower case. */
    nameKey: p.text().unique("groups_name"),
    description: p.text(),
  },
});
export type Group = InferEntity<typeof Group>;

export const GroupMember = defineEntity({
  name: "GroupMember",
  tableName: "group_members",
  properties: {
    userId: () => userId().primary(),
    groupId: () =>
      p.manyToOne(Group).mapToPk().fieldName("group_id").primary().deleteRule("cascade"),
  },
  indexes: [{ properties: ["groupId"] }],
});

export type CredentialKind = "session" | "key" | "setup-link" | "reset-link" | "invitation";

/** A secret that its bearer can show. Only its hash is kept. */
export const Credential = defineEntity({
  name: "Credential",
  tableName: "credentials",
  properties: {
    id: idColumn,
    kind: p.text().$type<CredentialKind>(),
    hash: p.text().unique("credentials_hash"),
    /** Null for a link that makes an account. */
    userId: () => userId().nullable().index(),
    /** Who made a reset link or an invitation. */
    issuerId: p.uuid().nullable(),
    /** An API key's name, and the end of its secret. */
    name: p.text().nullable(),
    hint: p.text().nullable(),
    /** An invitation's terms. With no email, whoever accepts it gives one. */
    email: p.text().nullable(),
    roleIds: p.json<string[]>().nullable(),
    createdAt: timeOfCreation,
    expiresAt: p.datetime(3).nullable(),
  },
});
export type Credential = InferEntity<typeof Credential>;

/** "*" stands for every account, or every address. */
export const PasswordAttempts = defineEntity({
  name: "PasswordAttempts",
  tableName: "password_attempts",
  properties: {
    account: p.text().primary(),
    address: p.text().primary(),
    count: p.integer(),
    expiresAt: p.datetime(3).index(),
  },
});

export const ACCESS_ENTITIES = [
  User,
  Role,
  RoleHolder,
  Group,
  GroupMember,
  Credential,
  PasswordAttempts,
];
