// What a model can make of an attached file.
import type { FilePart } from "./messages.ts";

export type FileKind = "image" | "pdf" | "text" | "other";

export const MAX_FILE_TEXT_LENGTH = 128_000;

export function essenceOf({ mediaType }: FilePart): string {
  return mediaType.split(";")[0]!.trim().toLowerCase();
}

export function kindOf(file: FilePart): FileKind {
  const type = essenceOf(file);
  if (/^image\/(png|jpeg|gif|webp)$/.test(type)) return "image";
  if (type === "application/pdf") return "pdf";
  return /^text\/|[/+-](json|ndjson|xml|yaml|toml|javascript|sql|sh)$/.test(type)
    ? "text"
    : "other";
}
