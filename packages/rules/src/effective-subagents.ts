// Which agents a run may hand work to.
import {
  type Circumstances,
  type Omission,
  type ThingFacts,
  whyUnusable,
} from "./circumstances.ts";
import { inOrderOf, nameDistinctly } from "./effective-skills.ts";
import { selects } from "./selections.ts";
import { comesWithAll } from "./sharing.ts";

/** From "all". Each is described in every prompt. */
const MAX_FROM_ALL = 20;

/** By the name that the model sees. */
export function usableSubagents(
  circumstances: Circumstances,
  omissions: Omission[],
): Map<string, ThingFacts> {
  const { context, person, subagents = [] } = circumstances;
  const isSelected = selects(context.subagents);
  const wished =
    "list" in context.subagents
      ? inOrderOf(context.subagents.list, subagents)
      : subagents.filter(
          (agent) => !agent.trashed && isSelected(agent.id) && comesWithAll(person, agent),
        );
  const limit = "list" in context.subagents ? Infinity : MAX_FROM_ALL;

  const usable: ThingFacts[] = [];
  for (const agent of wished) {
    const why =
      whyUnusable(agent, circumstances) ??
      (usable.length >= limit ? { reason: "TOO_MANY_SUBAGENTS" as const } : undefined);
    if (why) omissions.push({ kind: "agent", id: agent.id, ...why });
    else usable.push(agent);
  }
  return nameDistinctly(usable);
}
