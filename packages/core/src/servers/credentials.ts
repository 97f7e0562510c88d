// How one person reaches one server: its address and credentials, with the secrets filled in.
import { hash } from "node:crypto";
import { perPlatform, type Platform, VersionedCache } from "../platform/index.ts";
import { McpServer } from "./entities.ts";
import { ServerFailure, Unauthorized } from "./failures.ts";
import { bounded, type Mask, masking, soundsSecret } from "./foreign-text.ts";
import { Keeper } from "./secrets.ts";
import { filled, holderOf } from "./settings.ts";
import { refreshGrant } from "./token-refresh.ts";

const CACHED_SERVERS = 1_000;
const MAX_MESSAGE_LENGTH = 1_000;

export interface Route {
  platform: Platform;
  server: McpServer;
  /** The server's own id when Cadre looks at it for nobody in particular. */
  personId: string;
}

export interface Target extends Route {
  url: string;
  args: string[];
  variables: Record<string, string>;
  headers: Record<string, string>;
  isConnected: boolean;
  /** Changes when a connection that was made before must not be used again. */
  identity: string;
  /** For what the server answers. */
  mask: Mask;
}

const servers = perPlatform(() => new VersionedCache<McpServer | null>(CACHED_SERVERS));

/** Null if it is switched off or gone: nothing is sent to such a server, and nothing is started. */
export function liveServer(platform: Platform, id: string): Promise<McpServer | null> {
  return servers(platform).get(id, platform.counters.config, () =>
    platform.database.fork().findOne(McpServer, { id, enabled: true, trashedAt: null }),
  );
}

export function isConnected(server: McpServer, keeper: Keeper, personId: string): boolean {
  const { auth, headers } = server.settings;
  const holderId = holderOf(server, personId);
  if (auth === "OAUTH") return Boolean(keeper.get(holderId, "grant"));
  const values = keeper.get(holderId, "headers") ?? {};
  return headers.every((name) => Object.hasOwn(values, name));
}

async function keeperFor({ platform, server, personId }: Route): Promise<Keeper> {
  const keeper = new Keeper(platform, server);
  const { auth, variables } = server.settings;
  const hasSecrets = auth !== "NONE" || variables.length > 0;
  return hasSecrets ? keeper.load(platform.database.fork(), personId) : keeper;
}

export function targetOf(route: Route, keeper: Keeper): Target {
  const { server, personId } = route;
  const { settings } = server;
  const holderId = holderOf(server, personId);
  const variables = keeper.get(server.id, "variables") ?? {};
  const missing = settings.variables.find((name) => !Object.hasOwn(variables, name));
  if (missing) throw new ServerFailure("NOT_RUN", `The variable ${missing} has no value.`);
  if (!settings.url && !settings.command) throw new ServerFailure("NOT_RUN", "It has no address.");

  const grant = keeper.get(holderId, "grant");
  const headers = keeper.get(holderId, "headers") ?? {};
  const url = filled(settings.url, variables, encodeURIComponent);
  const args = settings.args.map((arg) => filled(arg, variables));
  const who = [url, settings.command, args, variables, headers, grant?.id, server.reachesPrivate];
  // A variable may be a folder or a host, which results must be free to name.
  const secretNames = settings.variables.filter(
    (name) => soundsSecret(name) || settings.url.includes(`{${name}}`),
  );
  return {
    ...route,
    url,
    args,
    variables,
    headers: grant ? { authorization: `Bearer ${grant.accessToken}` } : headers,
    isConnected: isConnected(server, keeper, personId),
    identity: hash("sha256", JSON.stringify(who)),
    mask: masking([
      ...secretNames.map((name) => variables[name]),
      ...Object.values(headers),
      grant?.accessToken,
    ]),
  };
}

async function attempt<Result>(
  target: Target,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(target);
  } catch (error) {
    if (!(error instanceof ServerFailure)) throw error;
    const maskVariables = masking(Object.values(target.variables));
    const mask: Mask = (text) => target.mask(maskVariables(text));
    // A copy, since everyone who waited for one connection gets the same error.
    throw error.reworded(
      bounded(mask(error.message), MAX_MESSAGE_LENGTH),
      bounded(mask(error.output).slice(-MAX_MESSAGE_LENGTH), MAX_MESSAGE_LENGTH),
    );
  }
}

/** Refreshes a token that has run out, or that is turned down; only then is the work done twice. */
export async function withTarget<Result>(
  route: Route,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  const { platform, server, personId } = route;
  const holderId = holderOf(server, personId);
  const keeper = await keeperFor(route);
  const { refreshToken, refreshAt = Infinity } = keeper.get(holderId, "grant") ?? {};
  if (!refreshToken || Date.now() < refreshAt) {
    try {
      return await attempt(targetOf(route, keeper), work);
    } catch (error) {
      if (!refreshToken || !(error instanceof Unauthorized) || error.lacksScope) throw error;
    }
  }
  await refreshGrant(platform, server, keeper, holderId);
  return attempt(targetOf(route, await keeperFor(route)), work);
}
