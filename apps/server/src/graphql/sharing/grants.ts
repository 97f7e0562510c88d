import {
  getSharing,
  grantAccess,
  type GrantView,
  type Recipient as RecipientView,
  RECIPIENT_KINDS,
  revokeAccess,
  setVisibility,
} from "@cadre/core/sharing";
import { ACCESS_LEVELS } from "@cadre/rules";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { RESOURCE_ARGS, Shareable, Visibility } from "./shareable.ts";

const AccessLevel = builder.enumType("AccessLevel", {
  description: "USE: run it. EDIT: also change it. MANAGE: also share, switch off and delete it.",
  values: ACCESS_LEVELS,
});

const RecipientKind = builder.enumType("RecipientKind", { values: RECIPIENT_KINDS });

export const Recipient = builder.objectRef<RecipientView>("Recipient").implement({
  description: "A person or a group.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.exposeID("id"),
    kind: t.expose("kind", { type: RecipientKind }),
    name: t.exposeString("name"),
  }),
});

const Grant = builder.objectRef<GrantView>("Grant").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    recipient: t.expose("recipient", { type: Recipient }),
    level: t.expose("level", { type: AccessLevel }),
    fields: t.exposeStringList("fields", { nullable: true, description: "Null unless narrowed." }),
  }),
});

const Sharing = builder
  .objectRef<{ grants: GrantView[]; fields: readonly string[] }>("Sharing")
  .implement({
    authScopes: SIGNED_IN,
    fields: (t) => ({
      grants: t.expose("grants", { type: [Grant] }),
      fields: t.exposeStringList("fields", {
        description: "What an edit grant can be narrowed to.",
      }),
    }),
  });

const GrantAccessInput = builder.inputType("GrantAccessInput", {
  description: "Give userId or groupId. It replaces that recipient's earlier grant.",
  fields: (t) => ({
    resourceId: t.id({ required: true }),
    userId: t.id(),
    groupId: t.id(),
    level: t.field({ type: AccessLevel, required: true }),
    fields: t.stringList({ description: "Narrows an edit grant to these." }),
  }),
});

builder.queryField("sharing", (t) =>
  t.field({
    type: Sharing,
    description: "For those who may share the thing.",
    args: RESOURCE_ARGS,
    ...calling(getSharing),
  }),
);

builder.mutationFields((t) => ({
  setVisibility: t.field({
    type: Shareable,
    description: "PRIVATE also removes every grant.",
    args: { ...RESOURCE_ARGS, visibility: t.arg({ type: Visibility, required: true }) },
    ...calling(setVisibility),
  }),
  grantAccess: t.boolean({
    description: "Works on any shareable thing. A private one becomes shared.",
    args: { input: t.arg({ type: GrantAccessInput, required: true }) },
    ...calling(grantAccess),
  }),
  revokeAccess: t.boolean({
    description: "Give userId or groupId. False if there was no such grant.",
    args: { ...RESOURCE_ARGS, userId: t.arg.id(), groupId: t.arg.id() },
    ...calling(revokeAccess),
  }),
}));
