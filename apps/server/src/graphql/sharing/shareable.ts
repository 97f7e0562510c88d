import {
  deleteForGood,
  grantAccess,
  moveToTrash,
  restoreFromTrash,
  revokeAccess,
  type Seen,
  setEnabled,
  setVisibility,
} from "@cadre/core/sharing";
import { type Abilities as AbilitiesView, ACCESS_LEVELS, VISIBILITIES } from "@cadre/rules";
import { loadUser, User } from "../access/users.ts";
import { builder, calling, SIGNED_IN } from "../builder.ts";

export const Visibility = builder.enumType("Visibility", {
  description:
    "PRIVATE: its owner and admins. SHARED: also its grants. PUBLIC: everyone signed in.",
  values: VISIBILITIES,
});

const AccessLevel = builder.enumType("AccessLevel", { values: ACCESS_LEVELS });

const Abilities = builder.objectRef<AbilitiesView>("Abilities").implement({
  description: "What the viewer may do with a thing.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    edit: t.exposeBoolean("edit", { description: "Change its content." }),
    toggle: t.exposeBoolean("toggle", { description: "Switch it on and off." }),
    share: t.exposeBoolean("share"),
    publish: t.exposeBoolean("publish"),
    delete: t.exposeBoolean("delete", { description: "Trash, restore and delete for good." }),
  }),
});

const TYPE_NAMES = { skill: "Skill", agent: "Agent" };

export const Shareable = builder.interfaceRef<Seen>("Shareable").implement({
  description: "Something with an owner, a visibility, grants, a switch, revisions and a trash.",
  authScopes: SIGNED_IN,
  resolveType: ({ kind }) => TYPE_NAMES[kind],
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name", { description: "Unique among its owner's things of this kind." }),
    description: t.exposeString("description"),
    owner: t.field({
      type: User,
      nullable: true,
      description: "Null for what is built in.",
      resolve: ({ ownerId }, _args, context) => (ownerId ? loadUser(context, ownerId) : null),
    }),
    visibility: t.expose("visibility", { type: Visibility }),
    enabled: t.exposeBoolean("enabled"),
    trashed: t.boolean({ resolve: ({ trashedAt }) => Boolean(trashedAt) }),
    revision: t.exposeInt("revision", {
      description: "Rises with each save that changes content.",
    }),
    updatedAt: t.expose("updatedAt", { type: "DateTime" }),
    can: t.expose("can", { type: Abilities }),
  }),
});

const GrantAccessInput = builder.inputType("GrantAccessInput", {
  fields: (t) => ({
    resourceId: t.id({ required: true }),
    userId: t.id(),
    level: t.field({ type: AccessLevel, required: true }),
  }),
});

const RESOURCE_ARGS = builder.args((t) => ({ resourceId: t.id({ required: true }) }));

builder.mutationFields((t) => ({
  setEnabled: t.field({
    type: Shareable,
    description: "A thing that is switched off stays selected, and does not run.",
    args: { ...RESOURCE_ARGS, enabled: t.arg.boolean({ required: true }) },
    ...calling(setEnabled),
  }),
  setVisibility: t.field({
    type: Shareable,
    args: { ...RESOURCE_ARGS, visibility: t.arg({ type: Visibility, required: true }) },
    ...calling(setVisibility),
  }),
  moveToTrash: t.field({ type: Shareable, args: RESOURCE_ARGS, ...calling(moveToTrash) }),
  restoreFromTrash: t.field({ type: Shareable, args: RESOURCE_ARGS, ...calling(restoreFromTrash) }),
  deleteForGood: t.boolean({
    description: "Only for something in the trash.",
    args: RESOURCE_ARGS,
    ...calling(deleteForGood),
  }),
  grantAccess: t.boolean({
    description: "Works on any shareable thing. A private one becomes shared.",
    args: { input: t.arg({ type: GrantAccessInput, required: true }) },
    ...calling(grantAccess),
  }),
  revokeAccess: t.boolean({
    description: "False if there was no such grant.",
    args: { ...RESOURCE_ARGS, userId: t.arg.id({ required: true }) },
    ...calling(revokeAccess),
  }),
}));
