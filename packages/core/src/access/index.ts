export * from "./actors.ts";
export * from "./api-keys.ts";
export { ACCESS_ENTITIES, Group, GroupMember, User } from "./entities.ts";
export * from "./password-changes.ts";
export * from "./custom-roles.ts";
export * from "./invitations.ts";
export * from "./people.ts";
export type { RoleView } from "./roles.ts";
export { type Session, signIn, signOut } from "./sessions.ts";
export { createSetupLink, needsSetup, setUp, setUpFromSettings } from "./setup.ts";
export {
  createUser,
  getUsers,
  listUsers,
  normalizeEmail,
  requireUser,
  updateUser,
  type UserView,
} from "./users.ts";
export * from "./while-allowed.ts";
