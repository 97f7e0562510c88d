import type { StoredMessage } from "./entities.ts";

/** A message's text, or its tools' results. Reasoning is no part of either. */
export function plainText({ parts }: StoredMessage): string {
  const results = parts.filter((part) => part.type === "result").map(({ text }) => text);
  const texts = parts.filter((part) => part.type === "text").map(({ text }) => text);
  return results.join("\n\n") + texts.join("");
}
