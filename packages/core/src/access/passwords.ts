import { Refusal } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { hash, verify } from "@node-rs/argon2";
import { Type } from "typebox";
import { type Actor, type Call, newToken } from "../platform/index.ts";
import { PasswordAttempts } from "./entities.ts";

export const NewPassword = Type.String({ minLength: 8, maxLength: 1_000 });
export const TriedPassword = Type.String({ maxLength: 1_000 });

const EVERY = "*";
const WINDOW_MINUTES = 15;
/** The tight limit is on the pair, so that a stranger cannot cheaply lock someone else out. */
const MAX_FAILURES = { accountAtAddress: 10, account: 100, address: 300 };

/** Argon2id. Normalised, since keyboards differ in how they spell an accented letter. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

let decoyHash: Promise<string> | undefined;

/** Takes as long for an account that does not exist, and throttles it alike. */
export async function checkPassword(
  { em, address = "local" }: Call<Actor | null>,
  email: string,
  password: string,
  passwordHash: string | undefined,
): Promise<boolean> {
  const account = `:${email}`;
  // Narrowest first, so that an attempt which is already refused counts against nobody else.
  const tallies = [
    { account, address, limit: MAX_FAILURES.accountAtAddress },
    { account, address: EVERY, limit: MAX_FAILURES.account },
    { account: EVERY, address, limit: MAX_FAILURES.address },
  ];
  // Counted before the check, or guesses sent together would all pass as the first.
  await em.nativeDelete(PasswordAttempts, { expiresAt: { $lt: new Date() } });
  for (const tally of tallies) await countAttempt(em, tally);

  const against = passwordHash ?? (await (decoyHash ??= hashPassword(newToken())));
  if (!(await verify(against, password.normalize("NFKC")))) return false;
  await em.execute(
    `update password_attempts set count = count - 1
     where (account, address) in ((?, ?), (?, ?), (?, ?))`,
    tallies.flatMap((tally) => [tally.account, tally.address]),
  );
  return true;
}

async function countAttempt(
  em: EntityManager,
  { account, address, limit }: { account: string; address: string; limit: number },
): Promise<void> {
  const counted = await em.execute(
    `insert into password_attempts as attempts (account, address, count, expires_at)
     values (?, ?, 1, now() + interval '${WINDOW_MINUTES} minutes')
     on conflict (account, address) do update set count = attempts.count + 1
     where attempts.count < ?
     returning count`,
    [account, address, limit],
  );
  if (counted.length === 0) {
    const message = `Too many attempts to sign in. Try again in ${WINDOW_MINUTES} minutes.`;
    throw new Refusal("LIMIT_EXCEEDED", message);
  }
}

export async function forgetAttempts(em: EntityManager, email: string): Promise<void> {
  await em.nativeDelete(PasswordAttempts, { account: `:${email}` });
}
