import type { PinnableQuery } from "./generated/graphql.ts";
import type { Mention, MentionKind } from "./mentions.ts";
import type { Pin } from "./use-pins.ts";

const MAX_SHOWN = 6;

export interface Choice extends Pin {
  description: string;
  /** A tool's server, or a conversation's agent. */
  source: string | null | undefined;
}

export function choicesOf(answer: PinnableQuery | undefined, kind: MentionKind): Choice[] {
  const conversations = (answer?.conversations?.nodes ?? []).map(
    ({ id, title, agent }): Choice => ({
      id,
      kind: "CONVERSATION",
      name: title,
      description: "",
      source: agent?.name,
    }),
  );
  return [...(answer?.pinnable ?? []).map((choice) => ({ ...choice, kind })), ...conversations];
}

/** Conversations stay latest first, and get half of the menu if they can fill it. */
export function bestChoices(found: Choice[], typed: string): Choice[] {
  const conversations = found.filter(({ kind }) => kind === "CONVERSATION");
  const others = found.filter(({ kind }) => kind !== "CONVERSATION").toSorted(bestFirst(typed));
  const room = MAX_SHOWN - Math.min(conversations.length, MAX_SHOWN / 2);
  return [...others.slice(0, room), ...conversations].slice(0, MAX_SHOWN);
}

/** Names that begin with the text, in an order that puts an exact one at the top. */
function bestFirst(typed: string): (first: Choice, second: Choice) => number {
  const begins = ({ name }: Choice): number =>
    Number(name.toLowerCase().startsWith(typed.toLowerCase()));
  return (first, second) => begins(second) - begins(first) || first.name.localeCompare(second.name);
}

export function mentions({ name, description }: Choice, mention: Mention): boolean {
  return `${name} ${description}`.toLowerCase().includes(mention.name.toLowerCase());
}
