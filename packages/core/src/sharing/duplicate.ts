// A copy is a new, private thing of the caller's, with only what they could see of the source.
import { forAnyKind } from "@cadre/rules";
import { Type } from "typebox";
import { type Call, Id, Input, Line, operation, OrNull } from "../platform/index.ts";
import { Shareable } from "./entities.ts";
import { kindOf, requireReadable } from "./kinds.ts";
import { requireAbility, subjectOf } from "./reading.ts";
import { namesakesOf } from "./saving.ts";

/** Leaves room for the ending within the shortest limit on a name. */
const MAX_STEM_LENGTH = 52;

export const duplicate = operation({
  name: "shareable.duplicate",
  input: Input({ resourceId: Id, name: Type.Optional(OrNull(Line(200))) }),
  permission: forAnyKind("create"),
  effect: "write",
  async run({ resourceId, name }, call) {
    const source = await requireReadable(call, resourceId);
    call.subject = subjectOf(source);
    requireAbility(source, "duplicate");
    const kind = kindOf(call, source);
    const [shown] = await kind.show(call, source, [kind.contentOf(source)]);
    return kind.create(call, { ...shown, name: name ?? (await copyName(call, source)) }, source);
  },
});

function copyName(call: Call, { kind, name }: Shareable): Promise<string> {
  return freeName(call, kind, `${Array.from(name).slice(0, MAX_STEM_LENGTH).join("")} copy`, " ");
}

/** The stem, with a number after it if the caller already has something of that name. */
export async function freeName(
  { em, actor }: Call,
  kind: Shareable["kind"],
  stem: string,
  separator: string,
): Promise<string> {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? stem : `${stem}${separator}${number}`;
    const namesakes = namesakesOf({ kind, ownerId: actor.id, name: candidate });
    if ((await em.count(Shareable, namesakes)) === 0) return candidate;
  }
}
