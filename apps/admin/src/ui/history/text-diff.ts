import { diffArrays, diffLines } from "diff";

/** Text that stayed, or text that gave way to other text. */
export type Piece = { same: string } | { removed: string; added: string };

// Past this a diff is slow to find and no easier to read than a coarser one.
const limit = { maxEditLength: 600 };

// It also finds the words of Chinese, which has no spaces.
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

function words(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** By word, or by line where much has changed, or else as one replacement. */
export function diffText(before: string, after: string): Piece[] {
  const changes = diffArrays(words(before), words(after), limit) ?? diffLines(before, after, limit);
  if (!changes) return [{ removed: before, added: after }];

  const pieces: Piece[] = [];
  for (const [index, { added, removed, value }] of changes.entries()) {
    const text = [value].flat().join("");
    // A space between two changed words joins them, so that a rewritten phrase reads as one.
    const joins = text === " " && index > 0 && index < changes.length - 1;
    if (!added && !removed && !joins) {
      pieces.push({ same: text });
      continue;
    }
    let piece = pieces.at(-1);
    if (!piece || "same" in piece) {
      piece = { removed: "", added: "" };
      pieces.push(piece);
    }
    if (!added) piece.removed += text;
    if (!removed) piece.added += text;
  }
  return pieces;
}
