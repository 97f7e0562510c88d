import { OpenApiError, Unsupported } from "./error.ts";
import type { JsonObject } from "./types.ts";

const MAX_STEPS = 3_000_000;
const MAX_REFERENCE_LENGTH = 500;
const MAX_REFERENCE_HOPS = 16;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** Cut to a length, and without the characters that a database refuses. */
export function textOf(value: unknown, maxLength: number): string {
  if (typeof value !== "string") return "";
  return value.slice(0, maxLength).toWellFormed().replaceAll("\0", "").trim();
}

/** References and YAML aliases make a small text stand for a huge one, so every step is counted. */
export class Document {
  readonly root: JsonObject;
  readonly #targets = new Map<string, unknown>();
  #steps = 0;

  constructor(root: JsonObject) {
    this.root = root;
  }

  get isStrained(): boolean {
    return this.#steps > MAX_STEPS / 3;
  }

  count(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) {
      throw new OpenApiError("The description is too intricate to read. Use a part of it.");
    }
  }

  entries(value: unknown): [string, unknown][] {
    const entries = Object.entries(objectOf(value));
    this.count(entries.length);
    return entries;
  }

  list(value: unknown): unknown[] {
    if (!Array.isArray(value)) return [];
    this.count(value.length);
    return value;
  }

  /** The object itself, or the one that its chain of references ends at. */
  resolve(value: unknown): JsonObject {
    let current = objectOf(value);
    for (let hops = 0; typeof current.$ref === "string"; hops += 1) {
      if (hops === MAX_REFERENCE_HOPS)
        throw new Unsupported("Its references go round in a circle.");
      current = objectOf(this.target(current.$ref));
    }
    return current;
  }

  target(reference: string): unknown {
    this.count(1);
    const target = this.#targets.get(reference) ?? this.#find(reference);
    this.#targets.set(reference, target);
    return target;
  }

  #find(reference: string): unknown {
    const shown = textOf(reference, MAX_REFERENCE_LENGTH);
    if (!shown.startsWith("#")) {
      throw new Unsupported(`It refers to another file, which is never fetched: ${shown}`);
    }
    const keys = decoded(shown).split("/").slice(1);
    this.count(keys.length);
    let found: unknown = keys.length > 0 ? this.root : undefined;
    for (const escaped of keys) {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const parent = Object(found) as JsonObject;
      found = Object.hasOwn(parent, key) ? parent[key] : undefined;
    }
    if (found === undefined) throw new Unsupported(`It refers to ${shown}, which does not exist.`);
    return found;
  }
}

/** A reference should be percent-encoded, but many hold a bare "%". */
function decoded(reference: string): string {
  try {
    return decodeURIComponent(reference);
  } catch {
    return reference;
  }
}
