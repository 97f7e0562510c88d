// The one search over a run's skills and tools, and the choice of what to activate from it.
import { describeSkill, estimateTokens } from "@cadre/rules";
import { fuse } from "@cadre/search";
import type { RunContext } from "../tools/index.ts";
import { type Capability, capabilityOf, catalogueOf } from "./catalogue.ts";
import { meanings } from "./meaning.ts";

const MAX_CHOSEN = 3;
/** For the schemas and descriptions of what one search activates. Every later round pays them. */
const TOKEN_BUDGET = 2_000;
/** How far down each ranking is read for joining them. */
const JOINED_DEPTH = 100;

export type Found = Capability & {
  /** The activator loads it. The others it only names. */
  chosen: boolean;
};

/** Best first. */
export async function searchCapabilities(
  context: RunContext,
  request: string,
  limit: number,
): Promise<Found[]> {
  const catalogue = catalogueOf(context);
  const byMeaning = await meanings(context.platform).search(catalogue, request, JOINED_DEPTH);
  const byWords = catalogue.index.search(request, byMeaning ? JOINED_DEPTH : limit);
  const hits = byMeaning ? fuse(byWords, byMeaning).slice(0, limit) : byWords;
  // Some vector is always the nearest, and no similarity means "near" for every model.
  const confident = new Set(byWords.filter((hit) => hit.confident).map(({ key }) => key));

  let tokensLeft = TOKEN_BUDGET;
  return hits.flatMap(({ key }, rank) => {
    const capability = capabilityOf(context.agent, catalogue.items[key]!);
    if (!capability) return [];
    const tokens = rank < MAX_CHOSEN && confident.has(key) ? tokensOf(capability) : Infinity;
    const chosen = tokens <= tokensLeft;
    if (chosen) tokensLeft -= tokens;
    return { ...capability, chosen };
  });
}

function tokensOf(capability: Capability): number {
  if (capability.kind === "SKILL") return estimateTokens(describeSkill(capability.skill));
  const { name, description, parameters } = capability.tool;
  return estimateTokens(JSON.stringify({ name, description, parameters }));
}
