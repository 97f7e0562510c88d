// The model searches the store and, once the person has approved, installs from it.
import { Refusal, SKILL_EXPANSION } from "@cadre/rules";
import { type FilterQuery, raw } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import { invoke, refuse } from "../platform/index.ts";
import { nameKeyOf } from "../sharing/index.ts";
import type { RunContext, Tool, Toolset } from "../tools/index.ts";
import { Skill } from "./entities.ts";
import { installSkill, onOffer } from "./store.ts";

const MAX_FOUND = 10;
const MAX_WORDS = 20;
const SHOWN_DESCRIPTION_LENGTH = 300;

interface Offer {
  id: string;
  /** owner/name */
  name: string;
  description: string;
}

async function findOffers(
  { platform, actor }: RunContext,
  where: object,
  orderBy: object[] = [],
): Promise<Offer[]> {
  if (!actor.permissions.has("skill:read")) throw refuse(actor, "skill:read");
  const em = platform.database.fork();
  const filter = { $and: [onOffer({ em, actor }), { modelInvocable: true }, where] };
  const skills = await em.find(Skill, filter as FilterQuery<Skill>, {
    fields: ["name", "description", "ownerId"],
    orderBy: [...orderBy, { nameKey: "asc" }],
    limit: MAX_FOUND,
  });
  const ownerIds = skills.map(({ ownerId }) => ownerId!);
  const owners = await em.find(User, ownerIds, { fields: ["handle"] });
  return skills.map(({ id, name, description, ownerId }) => ({
    id,
    name: `${owners.find((owner) => owner.id === ownerId)!.handle}/${name}`,
    description: description.slice(0, SHOWN_DESCRIPTION_LENGTH).toWellFormed(),
  }));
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
    const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(query as string);
    const words = [...segments]
      .filter(({ isWordLike }) => isWordLike)
      .map(({ segment }) => nameKeyOf(segment))
      .slice(0, MAX_WORDS);
    const matches = words.map(() => "(strpos(search_text, ?) > 0)::int").join(" + ") || "1 + 0";
    const offers = await findOffers(context, { [raw(`(${matches})`, words)]: { $gt: 0 } }, [
      { [raw(`(${matches})`, words)]: "desc" },
    ]);
    if (offers.length === 0) return "The store has no skill with any of these words.";
    return JSON.stringify(offers.map(({ name, description }) => ({ name, description })));
  },
};

async function offerNamed(written: string, context: RunContext): Promise<Offer> {
  const [name, handle] = nameKeyOf(written).split("/").toReversed();
  const offers = await findOffers(context, {
    nameKey: name,
    ...(handle && { ownerId: { handle } }),
  });
  if (offers.length === 1) return offers[0]!;
  if (offers.length === 0) throw new Refusal("NOT_FOUND", "The store has no skill of this name.");
  const names = offers.map((offer) => offer.name).join(", ");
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
