export function printSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_500 ? `${Math.round(bytes / 1000)} KB` : `${+(bytes / 1e6).toFixed(1)} MB`;
}
