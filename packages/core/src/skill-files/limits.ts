import { MAX_IMPORT_BYTES, Refusal } from "@cadre/rules";

export const MAX_IMPORT_ENTRIES = 100_000;
export const MAX_IMPORT_SKILLS = 10_000;
export const MAX_FILE_BYTES = 64_000_000;

export const IMPORT_SIZE = `${MAX_IMPORT_BYTES / 1e6} MB`;

export function pastLimit(what: string): Refusal {
  return new Refusal("LIMIT_EXCEEDED", `${what}. Import it in parts.`, { field: "file" });
}

export function uploadTooLarge(): Refusal {
  return pastLimit(`It is larger than ${IMPORT_SIZE}`);
}
