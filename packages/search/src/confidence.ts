// A score alone does not say whether a match is good: it grows with the query and the catalogue.

/** A hit that is hardly ahead of the one in this place is one of a crowd. */
export const CROWD_SIZE = 6;

export interface Evidence {
  score: number;
  /** The query's words that are not fillers, and how many of them the entry holds. */
  wordCount: number;
  matchedWords: number;
  /** What an entry would score that mentions each word of the query once. */
  fullScore: number;
  /** What one mention scores of a word that no other entry has. */
  rareWordScore: number;
  bestScore: number;
  crowdScore: number;
}

export function isConvincing(evidence: Evidence): boolean {
  const { score, wordCount, matchedWords } = evidence;
  const standsOut = score >= 0.8 * evidence.bestScore && 0.9 * score > evidence.crowdScore;
  const isNoAccident = matchedWords >= (wordCount > 1 ? 2 : 1);
  // A long request says much that no description will, so less of it need be matched.
  const neededShare = score >= 2 * evidence.rareWordScore ? 0.3 : 0.5;
  return standsOut && isNoAccident && score >= neededShare * evidence.fullScore;
}
