// An operation is declared once, and every door reaches it through `invoke`.
import { type Effect, meets, type Person, Refusal, type Requirement } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import type { Static, TSchema } from "typebox";
import type { CounterName } from "./counters.ts";
import { violatedUnique } from "./database.ts";
import type { Platform } from "./platform.ts";
import { checkInput } from "./validation.ts";

export type Door = "web" | "api" | "cli";

export interface Actor extends Person {
  name: string;
  /** The hash of the session or key that they came with. */
  credential?: string;
}

export interface Caller {
  platform: Platform;
  door: Door;
  /** Null when nobody is signed in. */
  actor: Actor | null;
  /** The network address. */
  address?: string;
}

/** What an audit entry says of the thing that was changed. It never holds a secret. */
export interface Subject {
  id?: string;
  name?: string;
  fields?: string[];
}

export interface AuditRecord {
  actor: Pick<Actor, "id" | "name"> | null;
  door: Door;
  operation: string;
  subject: Subject | undefined;
}

export type AuditWriter = (em: EntityManager, record: AuditRecord) => void;

interface Transaction {
  em: EntityManager;
  raised: Set<CounterName>;
}

/** One call of one operation. Pass it as the caller of another to share the transaction. */
export class Call<Who extends Actor | null = Actor> implements Caller {
  readonly platform: Platform;
  readonly door: Door;
  readonly actor: Who;
  readonly address: string | undefined;
  readonly transaction: Transaction | undefined;
  subject: Subject | undefined;
  /** For a call that signs someone in: who the audit entry names. */
  onBehalfOf: AuditRecord["actor"] = null;
  /** Set by a write that turns out to store nothing: it gets no audit entry. */
  unchanged = false;
  #em: EntityManager | undefined;

  constructor(caller: Caller, transaction: Transaction | undefined) {
    this.platform = caller.platform;
    this.door = caller.door;
    this.actor = caller.actor as Who;
    this.address = caller.address;
    this.transaction = transaction;
  }

  get em(): EntityManager {
    return (this.#em ??= this.transaction?.em ?? this.platform.database.fork());
  }
}

type CallOf<Needs extends Requirement> = Call<Needs extends "anyone" ? Actor | null : Actor>;

export interface Operation<
  Input extends TSchema = TSchema,
  Output = unknown,
  Needs extends Requirement = Requirement,
  Prepared = unknown,
> {
  name: string;
  input: Input;
  permission: Needs;
  effect: Effect;
  /** The counter that a write raises, so that what was cached before it is dropped. */
  raises?: CounterName;
  /** A write whose rows are its own record: it gets no transaction and no audit entry. */
  ownRecord?: true;
  /** What to say when a write runs into a unique index, by the index's name. */
  clashes?: Record<string, { field?: string; message: string }>;
  /**
   * Runs before the transaction opens. Slow work belongs here, and so does whatever reads through
   * a cache: waiting for a second connection while holding one could exhaust the pool.
   */
  prepare?(input: Static<Input>, call: CallOf<Needs>): Promise<Prepared>;
  run(input: Static<Input>, call: CallOf<Needs>, prepared: Prepared): Promise<Output> | Output;
}

export function operation<Input extends TSchema, Output, const Needs extends Requirement, Prepared>(
  definition: Operation<Input, Output, Needs, Prepared>,
): Operation<Input, Output, Needs, Prepared> {
  return definition;
}

export function refuse(actor: Person | null, requirement: Requirement): Refusal {
  if (!actor) return new Refusal("UNAUTHENTICATED", "Sign in, or send a valid API key.");
  const needed = [requirement].flat().join(" or ");
  return new Refusal("FORBIDDEN", `This needs the permission ${needed}.`);
}

export async function invoke<Output>(
  declared: Operation<TSchema, Output>,
  input: unknown,
  caller: Caller,
): Promise<Output> {
  if (!meets(caller.actor, declared.permission)) throw refuse(caller.actor, declared.permission);
  checkInput(declared.input, input);

  const joined = caller instanceof Call ? caller.transaction : undefined;
  const call = new Call(caller, joined);
  const prepared = declared.prepare && (await declared.prepare(input, call));
  if (declared.effect === "read" || declared.ownRecord) return declared.run(input, call, prepared);

  const write = async (transaction: Transaction): Promise<Output> => {
    const writing = new Call(caller, transaction);
    const output = await declared.run(input, writing, prepared);
    if (!writing.unchanged) {
      const { door, subject, onBehalfOf } = writing;
      const actor = onBehalfOf ?? caller.actor;
      caller.platform.audit(transaction.em, { actor, door, operation: declared.name, subject });
      if (declared.raises) transaction.raised.add(declared.raises);
    }
    await transaction.em.flush();
    return output;
  };
  try {
    return await (joined ? write(joined) : inTransaction(caller.platform, write));
  } catch (error) {
    const clash = declared.clashes?.[violatedUnique(error) ?? ""];
    throw clash ? new Refusal("CONFLICT", clash.message, { field: clash.field }) : error;
  }
}

async function inTransaction<Output>(
  { database, counters }: Platform,
  work: (transaction: Transaction) => Promise<Output>,
): Promise<Output> {
  const { output, values } = await database.fork().transactional(async (em) => {
    const raised = new Set<CounterName>();
    const result = await work({ em, raised });
    return { output: result, values: raised.size > 0 && (await counters.raise(em, raised)) };
  });
  if (values) counters.observe(values);
  return output;
}
