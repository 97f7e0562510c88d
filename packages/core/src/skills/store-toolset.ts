// The model searches the store and, once the person has approved, installs from it.
import { Refusal, SKILL_EXPANSION } from "@cadre/rules";
import { WordIndex } from "@cadre/search";
import { User } from "../access/index.ts";
import { invoke, perPlatform, refuse, VersionedCache } from "../platform/index.ts";
import { nameKeyOf } from "../sharing/index.ts";
import type { RunContext, Tool, Toolset } from "../tools/index.ts";
import { Skill } from "./entities.ts";
import { installSkill, onOffer } from "./store.ts";

const MAX_FOUND = 10;
const CACHED_SHELVES = 10;
const SHOWN_DESCRIPTION_LENGTH = 300;

interface Offer {
  id: string;
  /** owner/name */
  name: string;
  description: string;
}

interface Shelf {
  offers: Offer[];
  index: WordIndex;
}

const shelves = perPlatform(() => new VersionedCache<Shelf>(CACHED_SHELVES));

function shelfOf({ platform, actor }: RunContext): Promise<Shelf> {
  if (!actor.permissions.has("skill:read")) throw refuse(actor, "skill:read");
  return shelves(platform).get(actor.id, platform.counters.both, async () => {
    const em = platform.database.fork();
    const skills = await em
      .createQueryBuilder(Skill)
      .select(["id", "name", "displayName", "category", "description", "ownerId"])
      .where({ $and: [onOffer({ em, actor }), { modelInvocable: true }] } as object)
      .orderBy({ nameKey: "asc" })
      .execute<Skill[]>();
    const ownerIds = new Set(skills.map(({ ownerId }) => ownerId!));
    const owners = await em.find(User, [...ownerIds], { fields: ["handle"] });
    const handles = new Map(owners.map(({ id, handle }) => [id, handle]));
    const offers = skills.map(({ id, name, description, ownerId }) => ({
      id,
      name: `${handles.get(ownerId!)}/${name}`,
      description: description.slice(0, SHOWN_DESCRIPTION_LENGTH).toWellFormed(),
    }));
    const entries = skills.map(({ name, displayName, category, description }) => ({
      name,
      text: [displayName, category, description].join("\n"),
    }));
    return { offers, index: new WordIndex(entries) };
  });
}

const searchSkillStore: Tool = {
  name: "search_skill_store",
  description: "Finds skills that the person could install, when no available skill fits.",
  effect: "read",
  parameters: {
    type: "object",
    properties: { query: { type: "string", maxLength: 500, description: "A few keywords." } },
    required: ["query"],
    additionalProperties: false,
  },
  async run({ query }, context) {
    const shelf = await shelfOf(context);
    const offers = shelf.index
      .search(query as string, MAX_FOUND)
      .map(({ key }) => shelf.offers[key]!);
    if (offers.length === 0) return "The store has no skill with any of these words.";
    return JSON.stringify(offers.map(({ name, description }) => ({ name, description })));
  },
};

async function offerNamed(written: string, context: RunContext): Promise<Offer> {
  const ending = `/${nameKeyOf(written)}`;
  const shelf = await shelfOf(context);
  const offers = shelf.offers.filter(({ name }) => `/${nameKeyOf(name)}`.endsWith(ending));
  if (offers.length === 1) return offers[0]!;
  if (offers.length === 0) throw new Refusal("NOT_FOUND", "The store has no skill of this name.");
  const names = offers
    .slice(0, MAX_FOUND)
    .map((offer) => offer.name)
    .join(", ");
  throw new Refusal("BAD_INPUT", `Several skills have this name. Name one of: ${names}.`);
}

const install: Tool = {
  name: "install_skill",
  description: "Adds a skill from the store to all of the person's runs. They are asked first.",
  effect: "write",
  asks: "always",
  parameters: {
    type: "object",
    properties: { name: { type: "string", description: "As search_skill_store gave it." } },
    required: ["name"],
    additionalProperties: false,
  },
  async summarize({ name }, context) {
    const offer = await offerNamed(name as string, context);
    return `Add the skill ${offer.name} to all of your runs: ${offer.description}`;
  },
  async run({ name }, context) {
    const { platform, actor } = context;
    const offer = await offerNamed(name as string, context);
    await invoke(installSkill, { id: offer.id }, { platform, actor, door: "agent" });
    return `Installed ${offer.name}. If this run can use it, it is now in <available_skills>.`;
  },
};

export const skillStoreToolset: Toolset = {
  name: "skill-store",
  tier: "always",
  condition: SKILL_EXPANSION,
  inChatMode: false,
  underManualActivation: false,
  tools: [searchSkillStore, install],
};
