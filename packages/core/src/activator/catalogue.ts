// What a run has in reach, indexed. Runs that reach the same things share one index, so a save
// that changes nothing of theirs costs them no new one.
import { hash } from "node:crypto";
import { type SkillFacts, toolId } from "@cadre/rules";
import { type Entry, WordIndex } from "@cadre/search";
import { LRUCache } from "lru-cache";
import { referencesToTools, referenceToTool } from "../agents/index.ts";
import { perPlatform } from "../platform/index.ts";
import { installedToolsets, type RunContext, type RunFacts, type Tool } from "../tools/index.ts";

export const CAPABILITY_KINDS = ["SKILL", "TOOL"] as const;

/** In pairs of a term and an entry, over all people: 50 to 130 MB. */
const CACHED_SIZE = 1_000_000;
const CACHED_CATALOGUES = 1_000;
const MAX_TEXT_LENGTH = 2_000;

export type Capability =
  | { kind: "SKILL"; name: string; skill: SkillFacts }
  | { kind: "TOOL"; name: string; tool: Tool };

export interface Item extends Entry {
  id: string;
  /** Of a skill: the name that it goes by when another has its own. */
  fullName?: string;
}

export interface Catalogue {
  items: readonly Item[];
  index: WordIndex;
}

const fingerprints = new WeakMap<RunFacts, string>();
const catalogues = perPlatform(
  () =>
    new LRUCache<string, Catalogue>({
      max: CACHED_CATALOGUES,
      maxSize: CACHED_SIZE,
      // One that is larger than the whole cache must still be kept.
      sizeCalculation: ({ index }) => Math.min(index.size + 1, CACHED_SIZE),
    }),
);

export function catalogueOf(context: RunContext): Catalogue {
  const cache = catalogues(context.platform);
  const known = cache.get(fingerprints.get(context.facts) ?? "");
  if (known) return known;

  const items = [...skillItems(context), ...toolItems(context)];
  const fingerprint = hash("sha256", JSON.stringify(items));
  const catalogue = cache.get(fingerprint) ?? { items, index: new WordIndex(items) };
  cache.set(fingerprint, catalogue);
  fingerprints.set(context.facts, fingerprint);
  return catalogue;
}

/** Without those that only a person's pin brings in: they stand whole in that one prompt. */
function skillItems({ agent }: RunContext): Item[] {
  return [...agent.skills.values()]
    .filter(({ modelInvocable }) => modelInvocable)
    .map(({ id, name, description, ownerHandle }) => ({
      id,
      name,
      text: description.slice(0, MAX_TEXT_LENGTH),
      fullName: `${ownerHandle}/${name}`,
    }));
}

/** Without the tier "always", whose tools only find and open the others. */
function toolItems({ platform, agent, facts }: RunContext): Item[] {
  const builtIn = installedToolsets(platform)
    .filter(({ tier }) => tier !== "always")
    .flatMap(({ tools }) => tools.map(referenceToTool));
  return [...builtIn, ...facts.servers.flatMap(referencesToTools)]
    .filter(({ id }) => toolInReach(agent, id))
    .map(({ id, name, description, source = "" }) => ({
      id,
      name,
      text: `${description.slice(0, MAX_TEXT_LENGTH)}\n${source}`,
    }));
}

export function toolInReach(agent: RunContext["agent"], id: string): Tool | undefined {
  return agent.onDemandTools.get(id) ?? agent.tools.find((tool) => toolId(tool) === id);
}

/** A catalogue outlives the round that it was made for, so the run as it is now has the last word. */
export function capabilityOf(
  agent: RunContext["agent"],
  { id, name: ownName, fullName }: Item,
): Capability | undefined {
  if (!fullName) {
    const tool = toolInReach(agent, id);
    return tool && { kind: "TOOL", name: tool.name, tool };
  }
  const name = [ownName, fullName].find((known) => agent.skills.get(known)?.id === id);
  return name ? { kind: "SKILL", name, skill: agent.skills.get(name)! } : undefined;
}
