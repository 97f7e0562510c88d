// Who a caller is. Answers are as fresh as the access counter that this server last saw.
import { ALL_PERMISSIONS } from "@cadre/rules";
import { NIL } from "uuid";
import {
  type Actor,
  type Caller,
  hashToken,
  perPlatform,
  type Platform,
  VersionedCache,
} from "../platform/index.ts";
import { Credential, type CredentialKind } from "./entities.ts";
import { activePeople } from "./people.ts";

const CACHED_PEOPLE = 10_000;

interface Bearer {
  actor: Actor;
  kind: CredentialKind;
  expiresAt: number;
}

const caches = perPlatform(() => ({
  people: new VersionedCache<Actor | null>(CACHED_PEOPLE),
  bearers: new VersionedCache<Bearer | null>(CACHED_PEOPLE),
}));

/** Null for someone who does not exist or is deactivated. */
export function actorFor(platform: Platform, userId: string): Promise<Actor | null> {
  return caches(platform).people.get(userId, platform.counters.access, async () => {
    const [person] = await activePeople(platform.database.fork(), [userId]);
    return person ?? null;
  });
}

async function bearerOf(platform: Platform, hash: string): Promise<Bearer | null> {
  const bearer = await caches(platform).bearers.get(hash, platform.counters.access, async () => {
    const credential = await platform.database.fork().findOne(Credential, { hash });
    const person = credential?.userId && (await actorFor(platform, credential.userId));
    if (!person) return null;
    const expiresAt = credential.expiresAt?.getTime() ?? Infinity;
    return { actor: { ...person, credential: hash }, kind: credential.kind, expiresAt };
  });
  return bearer && bearer.expiresAt > Date.now() ? bearer : null;
}

/** Read the counters first, or have the operation confirm them in a statement of its own. */
export async function identify(
  platform: Platform,
  kind: "session" | "key",
  secret: string,
): Promise<Actor | null> {
  const bearer = await bearerOf(platform, hashToken(secret));
  return bearer?.kind === kind ? bearer.actor : null;
}

/** The same caller, with the rights that they have now. */
export async function identifyAgain({ platform, door, actor, address }: Caller): Promise<Caller> {
  const bearer = actor?.credential ? await bearerOf(platform, actor.credential) : { actor };
  return { platform, door, address, actor: bearer?.actor ?? null };
}

/** Whoever runs Cadre's commands on its machine, and so can reach its database anyway. */
export function operator(platform: Platform): Caller {
  const permissions = new Set(ALL_PERMISSIONS);
  return {
    platform,
    door: "cli",
    actor: { id: NIL, name: "Operator", permissions, principalIds: [] },
  };
}
