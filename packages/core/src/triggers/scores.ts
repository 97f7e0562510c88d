import type { Verdict } from "./trial.ts";

export interface TriggerRate {
  picked: number;
  /** A failed call says nothing about the description, so it is not one of these. */
  answered: number;
}

export interface TriggerScore {
  shouldPick: TriggerRate;
  shouldNotPick: TriggerRate;
  failed: number;
}

export const NO_SCORE: TriggerScore = {
  shouldPick: { picked: 0, answered: 0 },
  shouldNotPick: { picked: 0, answered: 0 },
  failed: 0,
};

export function addToScore(
  score: TriggerScore,
  shouldPick: boolean,
  { outcome }: Verdict,
): TriggerScore {
  if (outcome === "FAILED") return { ...score, failed: score.failed + 1 };
  const side = shouldPick ? "shouldPick" : "shouldNotPick";
  const { picked, answered } = score[side];
  const rate = { picked: picked + Number(outcome === "PICKED"), answered: answered + 1 };
  return { ...score, [side]: rate };
}
