// Search by embeddings. It only ever adds to the search by words: it never fails, and never makes
// a run wait for a catalogue to be embedded.
import { hash } from "node:crypto";
import type { Embedder } from "@cadre/agent-loop";
import { type Hit, nearest, unitVector } from "@cadre/search";
import pLimit from "p-limit";
import { modelCatalogue } from "../models/index.ts";
import { perPlatform, type Platform } from "../platform/index.ts";
import type { Catalogue, Item } from "./catalogue.ts";
import { VectorStore } from "./vector-store.ts";

const QUERY_DEADLINE_MS = 1_500;
const BATCH_DEADLINE_MS = 120_000;
const REST_AFTER_FAILURE_MS = 30_000;
const BATCH_SIZE = 100;
/** Small models take 512 tokens, and some servers refuse more instead of cutting it. */
const MAX_TEXT_LENGTH = 1_000;
/** The vectors of more might not fit into memory together. */
const MAX_ITEMS = 20_000;

const textOf = ({ name, text }: Item): string => `${name}: ${text}`.slice(0, MAX_TEXT_LENGTH);

class Meanings {
  readonly #platform: Platform;
  readonly #store: VectorStore;
  readonly #hashes = new WeakMap<Catalogue, string[]>();
  readonly #beingEmbedded = new Set<Catalogue>();
  /** So that a text which many people's catalogues hold is embedded once. */
  readonly #oneAtATime = pLimit(1);
  /** A change of configuration makes a new embedder, which is tried at once. */
  readonly #restsUntil = new WeakMap<Embedder, number>();
  readonly #closing = new AbortController();

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#store = new VectorStore(platform.database);
    platform.beforeClose(() => {
      this.#closing.abort();
      return this.#oneAtATime(() => {});
    });
  }

  /** Undefined when words must do alone. */
  async search(catalogue: Catalogue, request: string, limit: number): Promise<Hit[] | undefined> {
    const embedder = await this.#embedder();
    const { length } = catalogue.items;
    if (!embedder || length === 0 || length > MAX_ITEMS) return undefined;
    const vectors = this.#hashesOf(catalogue).map((key) => this.#store.inMemory(embedder.id, key));
    if (!vectors.every((vector) => vector !== undefined)) {
      this.#embedInBackground(catalogue, embedder);
      return undefined;
    }

    try {
      const text = request.slice(0, MAX_TEXT_LENGTH);
      const query = (await this.#embed(embedder, [text], QUERY_DEADLINE_MS))[0]!;
      if (vectors.every((vector) => vector.length === query.length)) {
        return nearest(query, vectors, limit);
      }
      await this.#store.dropUnlike(embedder.id, query);
    } catch (error) {
      this.#rest(embedder, error);
    }
    return undefined;
  }

  async #embedder(): Promise<Embedder | undefined> {
    const { embedder } = await modelCatalogue(this.#platform);
    return embedder && (this.#restsUntil.get(embedder) ?? 0) <= Date.now() ? embedder : undefined;
  }

  #rest(embedder: Embedder, error: unknown): void {
    if (this.#closing.signal.aborted) return;
    this.#restsUntil.set(embedder, Date.now() + REST_AFTER_FAILURE_MS);
    const details = { model: embedder.id, cause: (error as Error).message };
    this.#platform.log.warn(details, "Embedding failed or was slow: the activator uses words only");
  }

  #hashesOf(catalogue: Catalogue): string[] {
    const hashes =
      this.#hashes.get(catalogue) ??
      catalogue.items.map((item) => hash("sha256", textOf(item), "base64url"));
    this.#hashes.set(catalogue, hashes);
    return hashes;
  }

  async #embed(embedder: Embedder, texts: string[], deadlineMs: number): Promise<Float32Array[]> {
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(deadlineMs)]);
    return (await embedder.embed(texts, signal)).map(unitVector);
  }

  #embedInBackground(catalogue: Catalogue, embedder: Embedder): void {
    if (this.#beingEmbedded.has(catalogue)) return;
    this.#beingEmbedded.add(catalogue);
    void this.#oneAtATime(() =>
      this.#complete(catalogue, embedder.id)
        .catch((error: unknown) => this.#rest(embedder, error))
        .finally(() => this.#beingEmbedded.delete(catalogue)),
    );
  }

  async #complete(catalogue: Catalogue, model: string): Promise<void> {
    const hashes = this.#hashesOf(catalogue);
    const items = new Map(hashes.map((key, place) => [key, catalogue.items[place]!]));
    const isMissing = (key: string): boolean => !this.#store.inMemory(model, key);
    const wanted = [...items.keys()].filter(isMissing);
    let hasSaved = false;
    for (let start = 0; start < wanted.length; start += BATCH_SIZE) {
      // Meanwhile AI may have been switched off, or another model chosen.
      const embedder = await this.#embedder();
      if (embedder?.id !== model || this.#closing.signal.aborted) return;
      const batch = wanted.slice(start, start + BATCH_SIZE);
      await this.#store.load(model, batch);
      const missing = batch.filter(isMissing);
      if (missing.length === 0) continue;
      const texts = missing.map((key) => textOf(items.get(key)!));
      await this.#store.save(model, missing, await this.#embed(embedder, texts, BATCH_DEADLINE_MS));
      hasSaved = true;
    }
    if (hasSaved) await this.#store.dropUnused();
  }
}

export const meanings = perPlatform((platform) => new Meanings(platform));
