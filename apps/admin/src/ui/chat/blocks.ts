const FENCE = /^\s*(?:(?:[-*+]|\d{1,9}[.)])\s+)?(`{3,}(?!.*`)|~{3,})/;
const CONTINUATION = /^(?:\s|[-*+]\s|\d{1,9}[.)]\s)/;
const DEFINITION = /^ {0,3}\[[^\]\n]+\]:/m;

/**
 * Cuts Markdown into pieces that render alone as they do together, so that only the last is
 * parsed again when more text arrives. Lists and fenced code stay whole.
 */
export function splitBlocks(markdown: string): string[] {
  // A link or footnote definition reaches into every block.
  if (DEFINITION.test(markdown)) return [markdown];

  const blocks: string[] = [];
  let block = "";
  let openFence: string | undefined;
  let afterBlankLine = false;

  for (const line of markdown.split(/(?<=\n)/)) {
    if (afterBlankLine && !openFence && !CONTINUATION.test(line)) {
      blocks.push(block);
      block = "";
    }
    block += line;
    afterBlankLine = line.trim() === "";
    if (!openFence) openFence = FENCE.exec(line)?.[1];
    else if (closes(openFence, line.trim())) openFence = undefined;
  }
  return [...blocks, block];
}

function closes(fence: string, line: string): boolean {
  return line.startsWith(fence) && new Set(line).size === 1;
}
