import {
  acceptInvitation,
  createInvitation,
  type InvitationView,
  listInvitations,
  readInvitation,
  revokeInvitation,
} from "@cadre/core/access";
import { ANYONE, builder, calling } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";
import { Role } from "./roles.ts";
import { HASHES, signingIn } from "./sessions.ts";
import { loadUser, User } from "./users.ts";

const MANAGES_PEOPLE = { needs: "user:manage" } as const;
const TOKEN = { required: true, description: "What follows # in the link." } as const;

const Invitation = builder.objectRef<InvitationView>("Invitation").implement({
  description: "It works once, for seven days, and while its inviter could still give its roles.",
  authScopes: MANAGES_PEOPLE,
  fields: (t) => ({
    id: t.exposeID("id"),
    email: t.exposeString("email", {
      nullable: true,
      description: "Null lets them give their own.",
    }),
    roles: t.expose("roles", { type: [Role] }),
    inviter: t.field({
      type: User,
      resolve: async ({ inviterId }, _args, context) => (await loadUser(context, inviterId))!,
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    expiresAt: t.expose("expiresAt", { type: "DateTime" }),
  }),
});

const NewInvitation = builder
  .objectRef<{ link: string; invitation: InvitationView }>("NewInvitation")
  .implement({
    authScopes: MANAGES_PEOPLE,
    fields: (t) => ({
      link: t.exposeString("link", {
        description: "A path, /invitation#TOKEN, shown only this once.",
      }),
      invitation: t.expose("invitation", { type: Invitation }),
    }),
  });

const InvitationOffer = builder
  .objectRef<{ email: string | null; inviterName: string }>("InvitationOffer")
  .implement({
    description: "What the bearer of a link is told.",
    authScopes: ANYONE,
    fields: (t) => ({
      email: t.exposeString("email", { nullable: true }),
      inviterName: t.exposeString("inviterName"),
    }),
  });

const CreateInvitationInput = builder.inputType("CreateInvitationInput", {
  fields: (t) => ({
    email: t.string(),
    roles: t.stringList({ description: "Role names; omitted means member." }),
  }),
});

const AcceptInvitationInput = builder.inputType("AcceptInvitationInput", {
  fields: (t) => ({
    token: t.string(TOKEN),
    email: t.string({ required: true }),
    name: t.string({ required: true }),
    password: t.string({ required: true, description: "At least 8 characters." }),
  }),
});

builder.queryFields((t) => ({
  invitations: t.field({
    type: [Invitation],
    description: "Those that are open, newest first.",
    ...calling(listInvitations),
  }),
  invitation: t.field({
    type: InvitationOffer,
    args: { token: t.arg.string(TOKEN) },
    ...calling(readInvitation),
  }),
}));

builder.mutationFields((t) => ({
  createInvitation: t.field({
    type: NewInvitation,
    description: "Cadre sends no mail: pass the link on yourself.",
    args: { input: t.arg({ type: CreateInvitationInput, required: true }) },
    ...calling(createInvitation),
  }),
  revokeInvitation: t.boolean({ args: ID_ARGS, ...calling(revokeInvitation) }),
  acceptInvitation: t.field({
    type: User,
    description: "Makes the account, and sets the session cookie.",
    args: { input: t.arg({ type: AcceptInvitationInput, required: true }) },
    extensions: HASHES,
    ...signingIn(acceptInvitation),
  }),
}));
