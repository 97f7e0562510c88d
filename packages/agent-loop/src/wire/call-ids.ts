import { hash, randomUUID } from "node:crypto";

/** Nine letters and digits: the only form of id that every provider accepts. */
export function portableId(seed: string): string {
  return hash("sha256", seed, "base64").replace(/[+/]/g, "").slice(0, 9);
}

export function mintId(): string {
  return portableId(randomUUID());
}
