// A server's secrets, each sealed for one holder, one purpose and one origin.
import type { EntityManager } from "@mikro-orm/postgresql";
import type { Platform } from "../platform/index.ts";
import { type McpServer, ServerSecret } from "./entities.ts";
import type { Grant, PendingAuthorization } from "./oauth.ts";
import { originOf } from "./settings.ts";

interface Secrets {
  headers: Record<string, string>;
  variables: Record<string, string>;
  /** `issuer` is the one authorization server to which a given client has been shown. */
  client: { secret?: string; issuer?: string };
  grant: Grant;
  authorization: PendingAuthorization;
}

type Purpose = keyof Secrets;
type Key = Pick<ServerSecret, "serverId" | "holderId" | "purpose">;

export class Keeper {
  readonly #platform: Platform;
  readonly #server: McpServer;
  #rows: readonly ServerSecret[];

  constructor(platform: Platform, server: McpServer, rows: readonly ServerSecret[] = []) {
    this.#platform = platform;
    this.#server = server;
    this.#rows = rows;
  }

  /** Reads what everybody shares and what is this person's own. */
  async load(em: EntityManager, personId: string): Promise<this> {
    const { id } = this.#server;
    const where = { serverId: id, holderId: [id, personId] };
    this.#rows = await em.find(ServerSecret, where, { disableIdentityMap: true });
    return this;
  }

  /** Matches the row only while it holds what was loaded. */
  asLoaded(holderId: string, purpose: Purpose): (Key & { sealed: string }) | undefined {
    const row = this.#rows.find((held) => held.holderId === holderId && held.purpose === purpose);
    return row && { serverId: this.#server.id, holderId, purpose, sealed: row.sealed };
  }

  get<For extends Purpose>(holderId: string, purpose: For): Secrets[For] | undefined {
    const row = this.asLoaded(holderId, purpose);
    const text = row && this.#platform.vault.open(row.sealed, this.#sealOf(holderId, purpose));
    return text ? (JSON.parse(text) as Secrets[For]) : undefined;
  }

  seal<For extends Purpose>(holderId: string, purpose: For, value: Secrets[For]): string {
    return this.#platform.vault.seal(JSON.stringify(value), this.#sealOf(holderId, purpose));
  }

  async put<For extends Purpose>(
    em: EntityManager,
    holderId: string,
    purpose: For,
    value: Secrets[For],
  ): Promise<void> {
    const sealed = this.seal(holderId, purpose, value);
    await em
      .createQueryBuilder(ServerSecret)
      .insert({ serverId: this.#server.id, holderId, purpose, sealed, busyUntil: null })
      .onConflict(["serverId", "holderId", "purpose"])
      .merge()
      .execute("run");
  }

  #sealOf(holderId: string, purpose: Purpose): string {
    return `${this.#server.id} ${holderId} ${purpose} ${originOf(this.#server.settings)}`;
  }
}
