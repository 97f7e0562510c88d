// Who else may reach a shareable thing.
import { ACCESS_LEVELS, forAnyKind, VISIBILITIES } from "@cadre/rules";
import { requireUser } from "../access/index.ts";
import { Id, Input, isId, OneOf, operation } from "../platform/index.ts";
import { Grant } from "./entities.ts";
import { lockSubject } from "./lifecycle.ts";
import { requireAbility } from "./reading.ts";

export const setVisibility = operation({
  name: "shareable.setVisibility",
  input: Input({ resourceId: Id, visibility: OneOf(VISIBILITIES) }),
  permission: forAnyKind("share"),
  effect: "write",
  raises: "access",
  async run({ resourceId, visibility }, call) {
    const { row, seen } = await lockSubject("share", call, resourceId);
    call.unchanged = row.visibility === visibility;
    if (visibility === "PUBLIC" && !call.unchanged) requireAbility(seen(), "publish");
    row.visibility = visibility;
    return seen();
  },
});

export const grantAccess = operation({
  name: "shareable.grant",
  input: Input({ resourceId: Id, userId: Id, level: OneOf(ACCESS_LEVELS) }),
  permission: forAnyKind("share"),
  effect: "write",
  raises: "access",
  async run({ resourceId, userId, level }, call) {
    const { row, seen } = await lockSubject("share", call, resourceId);
    const user = await requireUser(call.em, userId);
    const byPublisher = seen().can.publish;
    await call.em.upsert(Grant, { shareableId: row.id, principalId: user.id, level, byPublisher });
    if (row.visibility === "PRIVATE") row.visibility = "SHARED";
    return true;
  },
});

export const revokeAccess = operation({
  name: "shareable.revoke",
  input: Input({ resourceId: Id, userId: Id }),
  permission: forAnyKind("share"),
  effect: "write",
  raises: "access",
  async run({ resourceId, userId }, call) {
    await lockSubject("share", call, resourceId);
    const grant = { shareableId: resourceId, principalId: userId };
    call.unchanged = !isId(userId) || (await call.em.nativeDelete(Grant, grant)) === 0;
    return !call.unchanged;
  },
});
