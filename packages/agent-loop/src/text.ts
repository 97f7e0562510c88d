export function endsInHalfPair(text: string): boolean {
  const last = text.charCodeAt(text.length - 1);
  return last >= 0xd800 && last <= 0xdbff;
}

/** The first `limit` characters, or one fewer where that would split a surrogate pair. */
export function cut(text: string, limit: number): string {
  const start = text.slice(0, limit);
  return endsInHalfPair(start) ? start.slice(0, -1) : start;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
