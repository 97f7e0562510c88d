const MAX_NAME_LENGTH = 64;

export function isAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}

/** An address is added as a snippet too, so that a key in its query is sealed in the same way. */
export function asSnippet(text: string): string {
  if (!isAddress(text)) return text;
  const name = new URL(text).hostname.replace(/^(mcp|api|www)\./, "");
  return JSON.stringify({ mcpServers: { [name]: { url: text } } });
}

export function asName(text: string): string {
  return text.replaceAll("/", "-").slice(0, MAX_NAME_LENGTH).trim();
}

/** Shows where each word ends, and spells out characters that would hide or reorder others. */
export function commandLine(words: string[]): string {
  const spelt = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`;
  return words
    .map((word) => (/^[^\s"]+$/.test(word) ? word : JSON.stringify(word)))
    .join(" ")
    .replaceAll(/\p{C}/gu, spelt);
}
