// Embeddings by model and the hash of their text: in the database, and the recently used in memory.
import { LRUCache } from "lru-cache";
import type { Database } from "../platform/index.ts";

const CACHED_BYTES = 256 * 1024 * 1024;

const LOAD = {
  name: "load-capability-vectors",
  text: `select hash, vector from capability_vectors where model = $1 and hash = any($2)`,
};
/** Rows that another server is marking are its to mark: waiting for them could deadlock. */
const MARK_LOADED = {
  name: "mark-capability-vectors",
  text: `update capability_vectors set loaded_at = now() where model = $1 and hash in (
           select hash from capability_vectors
           where model = $1 and hash = any($2) and loaded_at < now() - interval '1 day'
           for update skip locked)`,
};
const SAVE = {
  name: "save-capability-vectors",
  text: `insert into capability_vectors (model, hash, vector, loaded_at)
         select $1, hash, vector, now() from unnest($2::text[], $3::bytea[]) as new (hash, vector)
         order by hash on conflict do nothing`,
};
const DROP_UNUSED = {
  name: "drop-unused-capability-vectors",
  text: `delete from capability_vectors where loaded_at < now() - interval '90 days'`,
};
const DROP_OTHER_SIZES = {
  name: "drop-capability-vectors-of-other-sizes",
  text: `delete from capability_vectors where model = $1 and length(vector) <> $2`,
};

export class VectorStore {
  readonly #database: Database;
  readonly #recent = new LRUCache<string, Float32Array>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ byteLength }) => byteLength,
  });

  constructor(database: Database) {
    this.#database = database;
  }

  inMemory(model: string, hash: string): Float32Array | undefined {
    return this.#recent.get(`${model} ${hash}`);
  }

  async load(model: string, hashes: readonly string[]): Promise<void> {
    const rows = await this.#database.query<{ hash: string; vector: Buffer }>(LOAD, [
      model,
      hashes,
    ]);
    for (const { hash, vector } of rows) {
      // A copy, since a Buffer need not begin at a multiple of four bytes.
      this.#recent.set(`${model} ${hash}`, new Float32Array(new Uint8Array(vector).buffer));
    }
    if (rows.length > 0) await this.#database.query(MARK_LOADED, [model, hashes]);
  }

  async save(model: string, hashes: string[], vectors: Float32Array[]): Promise<void> {
    const bytes = vectors.map(({ buffer }) => Buffer.from(buffer));
    await this.#database.query(SAVE, [model, hashes, bytes]);
    hashes.forEach((hash, place) => this.#recent.set(`${model} ${hash}`, vectors[place]));
  }

  /** Those of old descriptions and of models that are no longer set. */
  async dropUnused(): Promise<void> {
    await this.#database.query(DROP_UNUSED);
  }

  /** For when a provider has put another model behind the same name. */
  async dropUnlike(model: string, { byteLength }: Float32Array): Promise<void> {
    await this.#database.query(DROP_OTHER_SIZES, [model, byteLength]);
    this.#recent.clear();
  }
}
