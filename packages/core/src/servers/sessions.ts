// The open connections of this process. A session has state, so each person has their own.
import { perPlatform } from "../platform/index.ts";
import type { Route, Target } from "./credentials.ts";
import { ServerFailure, Unauthorized, unlessAborted } from "./failures.ts";
import type { McpSession } from "./mcp-session.ts";

const MAX_CONNECTIONS = 1_000;
const MAX_PROCESSES = 32;

interface Entry {
  key: string;
  serverId: string;
  personId: string;
  identity: string;
  isProcess: boolean;
  session: McpSession;
  opened: Promise<void>;
  users: number;
  idleTimer: NodeJS.Timeout;
}

export interface Use {
  signal?: AbortSignal;
  /** Upkeep does not keep a connection from falling idle. */
  isUpkeep?: boolean;
}

function keyOf({ server, personId }: Route): string {
  return `${server.id} ${personId}`;
}

class Sessions {
  idleMs = 5 * 60_000;
  /** So that nobody takes the connections of everybody else. */
  maxPerPerson = 100;
  /** Set where the feature is put together. */
  onToolsChanged: (route: Route) => void = () => {};
  /** Least recently used first. */
  readonly #current = new Map<string, Entry>();
  /** These include the retired ones that are still at work or closing. */
  readonly #unclosed = new Set<Entry>();
  hasEnded = false;

  /** If the server has forgotten the connection, and so did nothing, it tries once on a new one. */
  async use<Result>(
    target: Target,
    use: Use,
    work: (session: McpSession) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.#useOnce(target, use, work);
    } catch (error) {
      if (!(error instanceof ServerFailure && error.fate === "FORGOTTEN")) throw error;
      const result = await this.#useOnce(target, use, work);
      if (!use.isUpkeep) this.onToolsChanged(target);
      return result;
    }
  }

  async #useOnce<Result>(
    target: Target,
    { signal, isUpkeep }: Use,
    work: (session: McpSession) => Promise<Result>,
  ): Promise<Result> {
    const { McpSession } = await import("./mcp-session.ts");
    signal?.throwIfAborted();
    const entry = this.#entryFor(target, McpSession);
    entry.session.target = target;
    entry.users++;
    try {
      await (signal ? unlessAborted(entry.opened, signal) : entry.opened);
      return await work(entry.session);
    } catch (error) {
      const wasAnswered =
        error instanceof Unauthorized || (error as ServerFailure).fate === "DECLINED";
      if (error instanceof ServerFailure && !wasAnswered) this.#retire(entry);
      throw error;
    } finally {
      entry.users--;
      if (this.#current.get(entry.key) !== entry) this.#retire(entry);
      else if (!isUpkeep) entry.idleTimer.refresh();
    }
  }

  #entryFor(target: Target, Session: typeof McpSession): Entry {
    if (this.hasEnded) throw new ServerFailure("NOT_RUN", "Cadre is stopping.");
    const key = keyOf(target);
    const held = this.#current.get(key);
    if (held && held.identity !== target.identity) this.#retire(held);
    const entry = this.#current.get(key) ?? this.#open(target, Session);
    this.#current.delete(key);
    this.#current.set(key, entry);
    return entry;
  }

  #open(target: Target, Session: typeof McpSession): Entry {
    const isProcess = target.server.transport === "STDIO";
    this.#makeRoom(this.maxPerPerson, ({ personId }) => personId === target.personId);
    this.#makeRoom(
      isProcess ? MAX_PROCESSES : MAX_CONNECTIONS,
      (other) => other.isProcess === isProcess,
    );
    const session = new Session(target, {
      onToolsChanged: () => this.onToolsChanged(target),
      onLost: () => this.#retire(entry),
    });
    const whenIdle = (): unknown =>
      entry.users > 0 ? entry.idleTimer.refresh() : this.#retire(entry);
    const entry: Entry = {
      key: keyOf(target),
      serverId: target.server.id,
      personId: target.personId,
      identity: target.identity,
      isProcess,
      session,
      opened: session.open(),
      users: 0,
      idleTimer: setTimeout(whenIdle, this.idleMs).unref(),
    };
    entry.opened.catch(() => this.#retire(entry));
    this.#unclosed.add(entry);
    return entry;
  }

  #makeRoom(limit: number, counts: (entry: Entry) => boolean): void {
    const alike = [...this.#current.values()].filter(counts);
    if (alike.length < limit) return;
    const unused = alike.find(({ users }) => users === 0);
    if (!unused)
      throw new ServerFailure("NOT_RUN", "Too many servers are at work. Try again soon.");
    this.#retire(unused);
  }

  /** Nobody gets it again, and it closes once the calls that are under way have ended. */
  #retire(entry: Entry): void {
    if (this.#current.get(entry.key) === entry) this.#current.delete(entry.key);
    clearTimeout(entry.idleTimer);
    if (entry.users === 0) void entry.session.close().then(() => this.#unclosed.delete(entry));
  }

  isOpen(route: Route): boolean {
    return this.#current.has(keyOf(route));
  }

  get serverIds(): string[] {
    return [...new Set(this.#current.values().map(({ serverId }) => serverId))].toSorted();
  }

  /** One person's, or everybody's. Another replica's go when they are next used, or fall idle. */
  drop(serverId: string, personId = ""): void {
    for (const [key, entry] of this.#current) {
      if (key.startsWith(`${serverId} ${personId}`)) this.#retire(entry);
    }
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all([...this.#unclosed].map(({ session }) => session.close()));
  }
}

export const sessions = perPlatform(() => new Sessions());
