const MAX_LENGTH = 60;
const SHORTEST_CUT_AT_A_WORD = 40;

/** The start of the first message. Asking a model would cost a call and send the text twice. */
export function titleOf(text: string): string {
  const start = text.trimStart().slice(0, MAX_LENGTH * 10);
  const line = start.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (line.length <= MAX_LENGTH) return line.toWellFormed();

  const space = line.lastIndexOf(" ", MAX_LENGTH);
  const kept = line.slice(0, space >= SHORTEST_CUT_AT_A_WORD ? space : MAX_LENGTH);
  return `${kept.replace(/\p{Surrogate}$/u, "")}…`;
}
