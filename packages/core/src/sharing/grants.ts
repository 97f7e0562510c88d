// Who else may reach a shareable thing.
import {
  ACCESS_LEVELS,
  type AccessLevel,
  badInput,
  grantableFields,
  forAnyKind,
  notFound,
  VISIBILITIES,
} from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Type } from "typebox";
import { Group, requireUser, User } from "../access/index.ts";
import { Id, Input, isId, Line, OneOf, operation, OrNull } from "../platform/index.ts";
import { Grant, type Shareable } from "./entities.ts";
import { kindOf } from "./kinds.ts";
import { lockSubject, ResourceInput } from "./lifecycle.ts";
import { ANY_KIND, asSeenBy, requireAbility, requireSeen, subjectOf } from "./reading.ts";

export const RECIPIENT_KINDS = ["USER", "GROUP"] as const;

export interface Recipient {
  id: string;
  kind: (typeof RECIPIENT_KINDS)[number];
  name: string;
}

export interface GrantView {
  recipient: Recipient;
  level: AccessLevel;
  fields: string[] | null;
}

const RECIPIENT_FIELDS = { userId: Type.Optional(OrNull(Id)), groupId: Type.Optional(OrNull(Id)) };

async function requireRecipient(
  em: EntityManager,
  { userId, groupId }: { userId?: string | null; groupId?: string | null },
): Promise<Recipient> {
  if (Boolean(userId) === Boolean(groupId)) throw badInput("userId", "Give userId or groupId.");
  if (userId) return { id: userId, kind: "USER", name: (await requireUser(em, userId)).name };
  // Held so that the group is not deleted, or joined unchecked, while it is given something.
  const lock = { lockMode: LockMode.PESSIMISTIC_READ };
  const group = isId(groupId!) && (await em.findOne(Group, groupId!, lock));
  if (!group) throw notFound("group");
  return { id: group.id, kind: "GROUP", name: group.name };
}

/** Groups first, and each kind by name. */
export async function grantsOn(em: EntityManager, { id }: Shareable): Promise<GrantView[]> {
  const grants = await em.find(Grant, { shareableId: id });
  const byRecipient = new Map(grants.map((grant) => [grant.principalId, grant]));
  const ids = [...byRecipient.keys()];
  const groups = await em.find(Group, ids, { orderBy: { nameKey: "asc" } });
  const users = await em.find(User, ids, { orderBy: { name: "asc" } });
  const recipients = [
    ...groups.map((group): Recipient => ({ id: group.id, kind: "GROUP", name: group.name })),
    ...users.map((user): Recipient => ({ id: user.id, kind: "USER", name: user.name })),
  ];
  return recipients.map((recipient) => {
    const { level, fields } = byRecipient.get(recipient.id)!;
    return { recipient, level, fields: fields ?? null };
  });
}

export const getSharing = operation({
  name: "shareable.sharing",
  input: ResourceInput,
  permission: forAnyKind("share"),
  effect: "read",
  async run({ resourceId }, call) {
    const thing = await requireSeen(call, ANY_KIND, resourceId);
    requireAbility(thing, "share");
    return { grants: await grantsOn(call.em, thing), fields: grantableFields(thing.kind) };
  },
});

export const setVisibility = operation({
  name: "shareable.setVisibility",
  input: Input({ resourceId: Id, visibility: OneOf(VISIBILITIES) }),
  permission: forAnyKind("share"),
  effect: "write",
  raises: "access",
  async run({ resourceId, visibility }, call) {
    const { row, seen } = await lockSubject("share", call, resourceId);
    call.subject = subjectOf(row, { detail: visibility });
    call.unchanged = row.visibility === visibility;
    if (visibility === "PUBLIC" && !call.unchanged) requireAbility(seen(), "publish");
    row.visibility = visibility;
    if (visibility !== "PRIVATE") return seen();

    // Kept, they would all come back to life with the next grant to anyone.
    await call.em.nativeDelete(Grant, { shareableId: row.id });
    return kindOf(call, row).present(call, asSeenBy(call.actor, { ...row, grants: [] }));
  },
});

function narrowedTo(
  { kind }: Shareable,
  level: AccessLevel,
  fields: string[] | null | undefined,
): string[] | null {
  if (!fields) return null;
  if (level !== "EDIT") throw badInput("fields", "Only an edit grant can be narrowed to fields.");
  const known = grantableFields(kind);
  if (fields.length === 0 || fields.some((field) => !known.includes(field))) {
    throw badInput("fields", `fields must name one or more of ${known.join(", ")}.`);
  }
  return known.filter((field) => fields.includes(field));
}

export const grantAccess = operation({
  name: "shareable.grant",
  input: Input({
    resourceId: Id,
    ...RECIPIENT_FIELDS,
    level: OneOf(ACCESS_LEVELS),
    fields: Type.Optional(OrNull(Type.Array(Line(100), { maxItems: 100 }))),
  }),
  permission: forAnyKind("share"),
  effect: "write",
  raises: "access",
  async run({ resourceId, level, fields: named, ...whom }, call) {
    const { em } = call;
    const { row, seen } = await lockSubject("share", call, resourceId);
    const recipient = await requireRecipient(em, whom);
    if (recipient.id === row.ownerId) throw badInput("userId", "Its owner needs no grant.");
    const fields = narrowedTo(row, level, named);

    const key = { shareableId: row.id, principalId: recipient.id };
    const grant =
      (await em.findOne(Grant, key)) ?? em.create(Grant, { ...key, level, byPublisher: false });
    Object.assign(grant, { level, fields, byPublisher: grant.byPublisher || seen().can.publish });
    if (row.visibility === "PRIVATE") row.visibility = "SHARED";
    call.subject = subjectOf(row, { fields: fields ?? [], detail: `${level}: ${recipient.name}` });
    return true;
  },
});

export const revokeAccess = operation({
  name: "shareable.revoke",
  input: Input({ resourceId: Id, ...RECIPIENT_FIELDS }),
  permission: forAnyKind("share"),
  effect: "write",
  raises: "access",
  async run({ resourceId, ...whom }, call) {
    const { row } = await lockSubject("share", call, resourceId);
    const recipient = await requireRecipient(call.em, whom);
    call.subject = subjectOf(row, { detail: recipient.name });
    const grant = { shareableId: row.id, principalId: recipient.id };
    call.unchanged = (await call.em.nativeDelete(Grant, grant)) === 0;
    return !call.unchanged;
  },
});
