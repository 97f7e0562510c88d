// Decides where a path is cut. All sizes are in estimated tokens.
import type { Message } from "../messages.ts";
import { messageTokens, type Prompt, promptTokens, textTokens } from "./estimate.ts";
import { lastingResults } from "./view.ts";

/** Of the room that is left. Small, so that the next compaction is far away. */
const TAIL_SHARE = 0.3;
const NOTES_SHARE = 0.1;
const MAX_NOTES_TOKENS = 3_000;

export function notesTokens(limit: number): number {
  return Math.min(MAX_NOTES_TOKENS, limit * NOTES_SHARE);
}

/**
 * The place of the first message to keep whole, after `from`, such that the request fits `limit`.
 * Undefined when there is none. It never falls between a call and its results.
 */
export function planCut(
  path: readonly Message[],
  from: number,
  { system, tools }: Omit<Prompt, "messages">,
  { limit, isGuess }: { limit: number; isGuess: boolean },
): number | undefined {
  const turn = path.findLastIndex(({ role }) => role === "user");
  const fixed = promptTokens({ system, tools, messages: [] }) + notesTokens(limit);
  const tailLimit = (limit - fixed) * TAIL_SHARE;

  // An earlier turn goes or stays whole. This one may lose its rounds, even the last.
  const starts = path.flatMap(({ role }, at) =>
    role === (at > turn ? "assistant" : "user") ? at : [],
  );
  const cuts = [...starts, ...(turn < path.length - 1 ? [path.length] : [])].filter(
    (at) => at > from,
  );
  const tails = [0];
  for (const message of path.toReversed()) tails.push(tails.at(-1)! + messageTokens(message));
  const tailFrom = (cut: number): number => tails[path.length - cut]!;

  // The latest round may fill all the room there is, but only if that room is certain.
  const latest = isGuess ? cuts.at(-1)! : starts.at(-1)!;
  const wanted = cuts.filter((cut) => tailFrom(cut) <= tailLimit || cut >= latest);
  return wanted.find((cut) => {
    const request = cut > turn ? messageTokens(path[turn]!) : 0;
    const lasting = textTokens(lastingResults(path.slice(0, cut)).join(""));
    return fixed + lasting + request + tailFrom(cut) <= limit;
  });
}
