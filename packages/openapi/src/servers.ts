import { type Document, objectOf, textOf } from "./document.ts";
import { PLACEHOLDER } from "./inputs.ts";

const MAX_SERVERS = 20;
const MAX_ADDRESS_LENGTH = 500;

export function webAddress(address: unknown, base: string | undefined): string | undefined {
  const text = textOf(address, MAX_ADDRESS_LENGTH);
  const url = text === "" ? null : URL.parse(text, base);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url.href : undefined;
}

/** Absolute addresses, with each variable at its default. */
export function readServers(document: Document, servers: unknown, base?: string): string[] {
  const addresses = document
    .list(servers)
    .slice(0, MAX_SERVERS)
    .map(objectOf)
    .flatMap(({ url, variables }) => {
      const filled = textOf(url, MAX_ADDRESS_LENGTH).replaceAll(
        PLACEHOLDER,
        (whole, name: string) => {
          const value = objectOf(objectOf(variables)[name]).default;
          return typeof value === "number" ? String(value) : textOf(value ?? whole, 200);
        },
      );
      return webAddress(filled, base)?.replace(/\/$/, "") ?? [];
    });
  return [...new Set(addresses)];
}
