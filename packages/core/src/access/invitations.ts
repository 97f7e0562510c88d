// A link that lets one person make their own account, with the roles that the inviter chose.
import { badInput, notFound, Refusal } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Type } from "typebox";
import { Id, Input, isId, operation, OrNull } from "../platform/index.ts";
import { issue, requireIssuer, requireLink } from "./credentials.ts";
import { Credential, User } from "./entities.ts";
import { hashPassword, NewPassword } from "./passwords.ts";
import {
  allRoles,
  lockPeople,
  permissionsOf,
  requireAllOf,
  rolesNamed,
  type RoleView,
} from "./roles.ts";
import { startSession } from "./sessions.ts";
import { LinkToken } from "./setup.ts";
import { addUser, Email, EMAIL_TAKEN, normalizeEmail, PersonName, RoleNames } from "./users.ts";

const MAX_OPEN_INVITATIONS = 1_000;

export interface InvitationView {
  id: string;
  email: string | null;
  roles: RoleView[];
  inviterId: string;
  createdAt: Date;
  expiresAt: Date;
}

function viewOf(link: Credential, roles: readonly RoleView[]): InvitationView {
  return {
    id: link.id,
    email: link.email ?? null,
    roles: roles.filter(({ id }) => link.roleIds!.includes(id)),
    inviterId: link.issuerId!,
    createdAt: link.createdAt,
    expiresAt: link.expiresAt!,
  };
}

function open() {
  return { kind: "invitation", expiresAt: { $gt: new Date() } } as const;
}

export const listInvitations = operation({
  name: "invitation.list",
  input: Input({}),
  permission: "user:manage",
  effect: "read",
  async run(_input, { em }) {
    const roles = await allRoles(em);
    const links = await em.find(Credential, open(), { orderBy: { id: "desc" } });
    return links.map((link) => viewOf(link, roles));
  },
});

export const createInvitation = operation({
  name: "invitation.create",
  input: Input({ email: Type.Optional(OrNull(Email)), roles: Type.Optional(OrNull(RoleNames)) }),
  permission: "user:manage",
  effect: "write",
  async run(input, call) {
    const { em, actor } = call;
    await lockPeople(em);
    const roles = await rolesNamed(em, input.roles ?? ["member"]);
    requireAllOf(actor, permissionsOf(roles), "give these roles");
    const email = input.email ? normalizeEmail(input.email) : null;
    if (email && (await em.count(User, { email })) > 0) {
      throw new Refusal("CONFLICT", EMAIL_TAKEN.users_email.message, { field: "email" });
    }
    if ((await em.count(Credential, open())) >= MAX_OPEN_INVITATIONS) {
      throw new Refusal("LIMIT_EXCEEDED", `${MAX_OPEN_INVITATIONS} invitations are already open.`);
    }

    const { secret, credential } = await issue(em, "invitation", null);
    Object.assign(credential, { issuerId: actor.id, email, roleIds: roles.map(({ id }) => id) });
    const detail = roles.map(({ name }) => name).join(", ");
    call.subject = { id: credential.id, name: email ?? undefined, detail };
    return { link: `/invitation#${secret}`, invitation: viewOf(credential, roles) };
  },
});

export const revokeInvitation = operation({
  name: "invitation.revoke",
  input: Input({ id: Id }),
  permission: "user:manage",
  effect: "destructive",
  async run({ id }, call) {
    const link = isId(id) && (await call.em.findOne(Credential, { id, kind: "invitation" }));
    if (!link) throw notFound("invitation");
    call.em.remove(link);
    call.subject = { id, name: link.email ?? undefined };
    return true;
  },
});

async function requireValid(em: EntityManager, token: string) {
  const link = await requireLink(em, "invitation", token);
  const { roles, email } = viewOf(link, await allRoles(em));
  const inviter = await requireIssuer(em, link, roles);
  return { link, roles, email, inviterName: inviter.name };
}

export const readInvitation = operation({
  name: "invitation.read",
  input: Input({ token: LinkToken }),
  permission: "anyone",
  effect: "read",
  async run({ token }, { em }) {
    const { email, inviterName } = await requireValid(em, token);
    return { email, inviterName };
  },
});

export const acceptInvitation = operation({
  name: "invitation.accept",
  input: Input({ token: LinkToken, email: Email, name: PersonName, password: NewPassword }),
  permission: "anyone",
  effect: "write",
  clashes: EMAIL_TAKEN,
  async prepare({ token, password }, { em }) {
    await requireValid(em, token);
    return hashPassword(password);
  },
  async run({ token, email, name }, call, passwordHash) {
    await lockPeople(call.em);
    const invited = await requireValid(call.em, token);
    if (invited.email && invited.email !== normalizeEmail(email)) {
      throw badInput("email", `This invitation is for ${invited.email}.`);
    }
    call.em.remove(invited.link);
    return startSession(call, await addUser(call, { email, name, passwordHash }, invited.roles));
  },
});
