// Sessions, API keys and one-time links: how they are issued, found and ended.
import { LockMode } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import { badInput } from "@cadre/rules";
import { type Actor, hashToken, newToken } from "../platform/index.ts";
import { Credential, type CredentialKind } from "./entities.ts";
import { activePeople } from "./people.ts";
import { permissionsOf, type RoleView } from "./roles.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

const LIFETIMES_MS: Record<CredentialKind, number | null> = {
  session: 30 * DAY_MS,
  key: null,
  "setup-link": DAY_MS,
  "reset-link": DAY_MS,
  invitation: 7 * DAY_MS,
};

export interface Issued {
  secret: string;
  credential: Credential;
}

export async function issue(
  em: EntityManager,
  kind: CredentialKind,
  userId: string | null,
): Promise<Issued> {
  await em.nativeDelete(Credential, { userId, expiresAt: { $lt: new Date() } });
  // The prefix lets people and secret scanners recognise a key.
  const secret = kind === "key" ? `cadre_${newToken()}` : newToken();
  const lifetime = LIFETIMES_MS[kind];
  const expiresAt = lifetime === null ? null : new Date(Date.now() + lifetime);
  const credential = em.create(Credential, { kind, hash: hashToken(secret), userId, expiresAt });
  await em.flush();
  return { secret, credential };
}

/** Inside a transaction the link is locked, so that of two uses only one finds it. */
export async function requireLink(
  em: EntityManager,
  kind: CredentialKind,
  token: string,
): Promise<Credential> {
  const link = await em.findOne(
    Credential,
    { kind, hash: hashToken(token), expiresAt: { $gt: new Date() } },
    { lockMode: em.isInTransaction() ? LockMode.PESSIMISTIC_WRITE : undefined },
  );
  if (!link) throw badInput("token", "This link has been used, has expired or is not whole.");
  return link;
}

/** A link into an account with these roles is worth only what its maker could still give. */
export async function requireIssuer(
  em: EntityManager,
  link: Credential,
  roles: readonly RoleView[],
): Promise<Actor> {
  const [issuer] = await activePeople(em, [link.issuerId!]);
  if (issuer && permissionsOf(roles).add("user:manage").isSubsetOf(issuer.permissions))
    return issuer;
  throw badInput("token", "This link no longer holds. Ask for a new one.");
}

/** Whoever knew the old password is signed out. API keys stay until they are revoked. */
export async function endSignIns(
  em: EntityManager,
  userId: string,
  exceptHash?: string,
): Promise<void> {
  await em.nativeDelete(Credential, {
    userId,
    kind: ["session", "reset-link"],
    hash: { $ne: exceptHash ?? "" },
  });
}
